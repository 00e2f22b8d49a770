<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_CN" sourcelanguage="en">
<context>
    <name>wb::AnnualComparePage</name>
    <message>
        <source>Compare</source>
        <translation>对比</translation>
    </message>
    <message>
        <source>Every model beside linear drift, on the fixed split and on rolling origins.</source>
        <translation>按固定划分和滚动起点，把各模型与线性漂移作对比。</translation>
    </message>
    <message>
        <source>Rolling origins</source>
        <translation>滚动起点</translation>
    </message>
    <message>
        <source>Select rows to plot them; Ctrl adds one.</source>
        <translation>选中行即可绘图；按住 Ctrl 可多选。</translation>
    </message>
    <message>
        <source>Export the table…</source>
        <translation>导出表格…</translation>
    </message>
    <message>
        <source>Press Compare to fit and score every model.</source>
        <translation>单击“对比”，拟合所有模型并评分。</translation>
    </message>
    <message>
        <source>No results yet</source>
        <translation>暂无结果</translation>
    </message>
</context>
<context>
    <name>wb::AnnualTrainPage</name>
    <message>
        <source>Train</source>
        <translation>训练</translation>
    </message>
    <message>
        <source>Fit on the training years, then forecast the test years from their drivers.</source>
        <translation>用训练年份拟合，再根据解释变量预测测试年份。</translation>
    </message>
    <message>
        <source>Search the widths</source>
        <translation>搜索各层宽度</translation>
    </message>
    <message>
        <source>Use the widths found</source>
        <translation>采用搜索到的宽度</translation>
    </message>
    <message>
        <source>Test</source>
        <translation>测试</translation>
    </message>
    <message>
        <source>Year by year</source>
        <translation>逐年数据</translation>
    </message>
    <message>
        <source>Training curves</source>
        <translation>训练曲线</translation>
    </message>
    <message>
        <source>Width search</source>
        <translation>宽度搜索</translation>
    </message>
    <message>
        <source>Export test forecasts…</source>
        <translation>导出测试预测…</translation>
    </message>
    <message>
        <source>Deep belief network</source>
        <translation>深度信念网络</translation>
    </message>
    <message>
        <source>Press Train to start.</source>
        <translation>单击“训练”开始。</translation>
    </message>
    <message>
        <source>The first of the networks, on the training years.</source>
        <translation>第一个网络在训练年份上的曲线。</translation>
    </message>
    <message>
        <source>No network was trained for this model.</source>
        <translation>此模型没有训练网络。</translation>
    </message>
    <message>
        <source>Searching…</source>
        <translation>正在搜索…</translation>
    </message>
    <message>
        <source>The search tries every width for each layer in turn, on held-out training years.</source>
        <translation>搜索在留出的训练年份上逐层枚举各种宽度。</translation>
    </message>
    <message>
        <source>Out of date. %1</source>
        <translation>已过期。%1</translation>
    </message>
</context>
<context>
    <name>wb::Autosave</name>
    <message>
        <source>Autosave failed, so save the project yourself. %1</source>
        <translation>自动保存失败，请手动保存项目。%1</translation>
    </message>
</context>
<context>
    <name>wb::BacktestView</name>
    <message>
        <source>One test period shows one season. A backtest scores the ticked models on several periods in turn, training them each time on the readings before it.</source>
        <translation>一个测试时段只反映一个季节。回测依次在多个时段上对勾选的模型评分，每次都用该时段之前的读数重新训练。</translation>
    </message>
    <message>
        <source>Run the backtest</source>
        <translation>运行回测</translation>
    </message>
</context>
<context>
    <name>wb::BoxView</name>
    <message>
        <source>Median %1; half lie between %2 and %3</source>
        <translation>中位数 %1；半数位于 %2 至 %3 之间</translation>
    </message>
</context>
<context>
    <name>wb::CalendarDialog</name>
    <message>
        <source>Holidays and terms</source>
        <translation>节假日与学期</translation>
    </message>
    <message>
        <source>First day</source>
        <translation>起始日</translation>
    </message>
    <message>
        <source>Last day</source>
        <translation>截止日</translation>
    </message>
    <message>
        <source>Kind</source>
        <translation>类型</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>名称</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>添加</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>移除</translation>
    </message>
    <message>
        <source>Import…</source>
        <translation>导入…</translation>
    </message>
    <message>
        <source>Write dates as 2021-12-24, and leave the last day empty for a single day. Working days between two terms count as term break.</source>
        <translation>日期请写成 2021-12-24；只有一天时，截止日留空。两个学期之间的工作日按寒暑假处理。</translation>
    </message>
    <message>
        <source>Import holidays and terms</source>
        <translation>导入节假日与学期</translation>
    </message>
    <message>
        <source>Calendars (*.csv *.txt *.xlsx *.ics);;All files (*)</source>
        <translation>日历 (*.csv *.txt *.xlsx *.ics);;所有文件 (*)</translation>
    </message>
    <message>
        <source>Reading the calendar</source>
        <translation>正在读取日历</translation>
    </message>
    <message>
        <source>Edit holidays and terms</source>
        <translation>编辑节假日与学期</translation>
    </message>
    <message>
        <source>Holidays and terms (%1)…</source>
        <translation>节假日与学期 (%1)…</translation>
    </message>
</context>
<context>
    <name>wb::ChartView</name>
    <message>
        <source>Drag to select, right-drag to pan, scroll to zoom, double-click to see all</source>
        <translation>拖动选择，右键拖动平移，滚轮缩放，双击显示全部</translation>
    </message>
    <message>
        <source>Scroll to zoom, drag to pan, double-click to see all</source>
        <translation>滚轮缩放，拖动平移，双击显示全部</translation>
    </message>
    <message>
        <source>Click a cell to choose it</source>
        <translation>单击单元格即可选中</translation>
    </message>
    <message>
        <source>Drawing</source>
        <translation>正在绘图</translation>
    </message>
</context>
<context>
    <name>wb::CleanPage</name>
    <message>
        <source>Clean</source>
        <translation>清洗</translation>
    </message>
    <message>
        <source>Meter faults are flagged, short gaps filled, and long ones left out of training.</source>
        <translation>标记表计异常，填补短缺口；长缺口不参与训练。</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>移除</translation>
    </message>
    <message>
        <source>Export cleaned table…</source>
        <translation>导出清洗后的表格…</translation>
    </message>
    <message>
        <source>Export flags…</source>
        <translation>导出标记…</translation>
    </message>
    <message>
        <source>Series shown</source>
        <translation>显示的序列</translation>
    </message>
    <message>
        <source>Detection and filling</source>
        <translation>检测与填补</translation>
    </message>
    <message>
        <source>Your corrections</source>
        <translation>手动修正</translation>
    </message>
    <message>
        <source>Treat these readings as faulty</source>
        <translation>把这些读数视为异常</translation>
    </message>
    <message>
        <source>Trust these readings, whatever was found</source>
        <translation>无论检测结果如何，都信任这些读数</translation>
    </message>
    <message>
        <source>Replace these readings with values from similar days</source>
        <translation>用相似日的数值替换这些读数</translation>
    </message>
    <message>
        <source>Faults</source>
        <translation>异常</translation>
    </message>
    <message>
        <source>Quality</source>
        <translation>数据质量</translation>
    </message>
    <message>
        <source>Corrections</source>
        <translation>修正</translation>
    </message>
    <message>
        <source>Kind of fault</source>
        <translation>异常类型</translation>
    </message>
    <message>
        <source>Import a table with times and a load to see its faults here.</source>
        <translation>导入含有时间和负荷的表格后，异常将显示在这里。</translation>
    </message>
    <message>
        <source>All loads</source>
        <translation>全部负荷</translation>
    </message>
    <message>
        <source>All kinds (%1)</source>
        <translation>全部类型 (%1)</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1 (%2)</translation>
    </message>
    <message>
        <source>Corrections (%1)</source>
        <translation>修正 (%1)</translation>
    </message>
    <message>
        <source>%1, %2</source>
        <translation>%1，%2</translation>
    </message>
    <message>
        <source>Drag over the plot, or click a fault, to select readings.</source>
        <translation>在图上拖动或单击某条异常，即可选择读数。</translation>
    </message>
    <message>
        <source>%1 readings</source>
        <translation>%1读数</translation>
    </message>
    <message>
        <source>Remove corrections</source>
        <translation>移除修正</translation>
    </message>
</context>
<context>
    <name>wb::ComparePage</name>
    <message>
        <source>Compare</source>
        <translation>对比</translation>
    </message>
    <message>
        <source>Score several models on the same readings, and see which gaps are more than noise.</source>
        <translation>在相同的读数上对多个模型评分，看哪些差距超出了噪声。</translation>
    </message>
    <message>
        <source>Stop and keep finished</source>
        <translation>停止并保留已完成的</translation>
    </message>
    <message>
        <source>Export scores…</source>
        <translation>导出评分…</translation>
    </message>
    <message>
        <source>Models</source>
        <translation>模型</translation>
    </message>
    <message>
        <source>How they are judged</source>
        <translation>评估方式</translation>
    </message>
    <message>
        <source>The horizon and all other options are those of the Train page.</source>
        <translation>预测步长及其他选项均与“训练”页相同。</translation>
    </message>
    <message>
        <source>Show scores for</source>
        <translation>评分对象</translation>
    </message>
    <message>
        <source>Leaderboard</source>
        <translation>排行榜</translation>
    </message>
    <message>
        <source>Backtest</source>
        <translation>回测</translation>
    </message>
    <message>
        <source>Grid search</source>
        <translation>网格搜索</translation>
    </message>
    <message>
        <source>Look-ahead check</source>
        <translation>前视检查</translation>
    </message>
    <message>
        <source>Abandons the model in training, and keeps those that have finished.</source>
        <translation>放弃正在训练的模型，保留已完成的模型。</translation>
    </message>
    <message>
        <source>All loads together</source>
        <translation>全部负荷合计</translation>
    </message>
</context>
<context>
    <name>wb::CorrelatePage</name>
    <message>
        <source>Correlate</source>
        <translation>相关性</translation>
    </message>
    <message>
        <source>Which weather and how much history the forecast reads, judged on the training part.</source>
        <translation>根据训练集，确定预测读取哪些气象数据和多长的历史。</translation>
    </message>
    <message>
        <source>Use the proposal</source>
        <translation>采用建议</translation>
    </message>
    <message>
        <source>History</source>
        <translation>历史数据</translation>
    </message>
    <message>
        <source>Weather inputs</source>
        <translation>气象输入</translation>
    </message>
    <message>
        <source>Correlations appear here once the readings are imported and cleaned.</source>
        <translation>读数导入并清洗后，相关性将显示在这里。</translation>
    </message>
    <message>
        <source>There is no weather column. The forecast reads the loads and the calendar.</source>
        <translation>没有气象列。预测将读取负荷和日历。</translation>
    </message>
    <message>
        <source>Proposed if its levels, changes or extremes follow a load.</source>
        <translation>水平值、变化量或极端值与某个负荷相关时，即建议选用。</translation>
    </message>
    <message>
        <source>Choose the weather inputs</source>
        <translation>选择气象输入</translation>
    </message>
    <message>
        <source>Use the proposed inputs</source>
        <translation>采用建议的输入</translation>
    </message>
</context>
<context>
    <name>wb::DayTypeValues</name>
    <message>
        <source>Value in the file</source>
        <translation>文件中的取值</translation>
    </message>
    <message>
        <source>Means</source>
        <translation>含义</translation>
    </message>
    <message>
        <source>Meaning of %1</source>
        <translation>%1 的含义</translation>
    </message>
    <message>
        <source>(blank)</source>
        <translation>（空）</translation>
    </message>
    <message>
        <source>Change day type</source>
        <translation>更改日类型</translation>
    </message>
    <message>
        <source>Day types</source>
        <translation>日类型</translation>
    </message>
</context>
<context>
    <name>wb::DecomposePage</name>
    <message>
        <source>Decompose</source>
        <translation>分解</translation>
    </message>
    <message>
        <source>Split each load of the training part into modes, from its trend to its fastest cycle.</source>
        <translation>把训练集中的各负荷分解为模态，从趋势直到最快的周期。</translation>
    </message>
    <message>
        <source>Tune</source>
        <translation>寻优</translation>
    </message>
    <message>
        <source>Export modes…</source>
        <translation>导出模态…</translation>
    </message>
    <message>
        <source>Modes</source>
        <translation>模态</translation>
    </message>
    <message>
        <source>Spectra and energy</source>
        <translation>频谱与能量</translation>
    </message>
    <message>
        <source>Tuning</source>
        <translation>参数寻优</translation>
    </message>
    <message>
        <source>Modes (K)</source>
        <translation>分解层数 K</translation>
    </message>
    <message>
        <source>Alpha</source>
        <translation>惩罚因子 alpha</translation>
    </message>
    <message>
        <source>Load</source>
        <translation>负荷</translation>
    </message>
    <message>
        <source>A particle swarm seeks the K and alpha with the least envelope entropy, for every load.</source>
        <translation>用粒子群算法为每个负荷寻找包络熵最小的 K 和 alpha。</translation>
    </message>
    <message>
        <source>The modes appear here once the readings are imported and cleaned.</source>
        <translation>读数导入并清洗后，模态将显示在这里。</translation>
    </message>
    <message>
        <source>Change the modes of %1</source>
        <translation>更改 %1 的模态</translation>
    </message>
    <message>
        <source>Surveying the landscape…</source>
        <translation>正在扫描参数空间…</translation>
    </message>
    <message>
        <source>Press Tune to search K and alpha.</source>
        <translation>单击“寻优”，搜索 K 和 alpha。</translation>
    </message>
    <message>
        <source>Tuning %1: round %2</source>
        <translation>正在为 %1 寻优：第 %2 轮</translation>
    </message>
    <message>
        <source>From earlier data or options. %1</source>
        <translation>来自先前的数据或选项。%1</translation>
    </message>
    <message>
        <source>Tune K and alpha</source>
        <translation>对 K 和 alpha 寻优</translation>
    </message>
</context>
<context>
    <name>wb::DeviceMenu</name>
    <message>
        <source>Train &amp;networks on</source>
        <translation>神经网络训练设备(&amp;N)</translation>
    </message>
    <message>
        <source>Looking for a GPU</source>
        <translation>正在查找 GPU</translation>
    </message>
</context>
<context>
    <name>wb::EditActions</name>
    <message>
        <source>Copy as &amp;command</source>
        <translation>复制为命令(&amp;C)</translation>
    </message>
    <message>
        <source>E&amp;xport</source>
        <translation>导出(&amp;X)</translation>
    </message>
    <message>
        <source>Plot %1</source>
        <translation>图表 %1</translation>
    </message>
    <message>
        <source>Table %1</source>
        <translation>表格 %1</translation>
    </message>
    <message>
        <source>Copying</source>
        <translation>正在复制</translation>
    </message>
    <message>
        <source>Copied.</source>
        <translation>已复制。</translation>
    </message>
</context>
<context>
    <name>wb::ExplanationPanel</name>
    <message>
        <source>What is this?</source>
        <translation>这是什么？</translation>
    </message>
    <message>
        <source>The idea</source>
        <translation>基本思路</translation>
    </message>
    <message>
        <source>The formula</source>
        <translation>公式</translation>
    </message>
    <message>
        <source>How to read the plot</source>
        <translation>如何读图</translation>
    </message>
    <message>
        <source>The idea behind this page, its formula, and how to read its plot (F1)</source>
        <translation>本页的基本思路、公式和读图方法（F1）</translation>
    </message>
</context>
<context>
    <name>wb::ExplorePage</name>
    <message>
        <source>Explore</source>
        <translation>探索</translation>
    </message>
    <message>
        <source>When and why the cleaned loads are high or low.</source>
        <translation>清洗后的负荷何时偏高或偏低，原因何在。</translation>
    </message>
    <message>
        <source>Show all dates</source>
        <translation>显示全部日期</translation>
    </message>
    <message>
        <source>Load</source>
        <translation>负荷</translation>
    </message>
    <message>
        <source>Date range</source>
        <translation>日期范围</translation>
    </message>
    <message>
        <source>Type dates, or drag across a plot of time. Every view follows.</source>
        <translation>输入日期，或在时间图上拖动。所有视图都会随之更新。</translation>
    </message>
    <message>
        <source>Choose a date range</source>
        <translation>选择日期范围</translation>
    </message>
    <message>
        <source>Series</source>
        <translation>序列</translation>
    </message>
    <message>
        <source>Heat map</source>
        <translation>热力图</translation>
    </message>
    <message>
        <source>Profiles</source>
        <translation>典型曲线</translation>
    </message>
    <message>
        <source>Duration</source>
        <translation>持续曲线</translation>
    </message>
    <message>
        <source>No weather column holds an outdoor temperature. On the Import page, add a weather file, or give the column the role Weather and a unit such as °C.</source>
        <translation>气象列中没有室外温度。请在“导入”页添加气象文件，或把相应列的角色设为“气象”并指定 °C 等单位。</translation>
    </message>
    <message>
        <source>Temperature</source>
        <translation>温度</translation>
    </message>
    <message>
        <source>Months</source>
        <translation>月度</translation>
    </message>
    <message>
        <source>Cross-correlate with</source>
        <translation>互相关对象</translation>
    </message>
    <message>
        <source>Lags</source>
        <translation>滞后</translation>
    </message>
    <message>
        <source>Double-click a day to see its week.</source>
        <translation>双击某一天可查看其所在的一周。</translation>
    </message>
    <message>
        <source>Unusual days</source>
        <translation>异常日</translation>
    </message>
    <message>
        <source>The views appear here once the readings are imported and cleaned.</source>
        <translation>读数导入并清洗后，各视图将显示在这里。</translation>
    </message>
    <message>
        <source>Series to correlate with</source>
        <translation>用于相关分析的序列</translation>
    </message>
</context>
<context>
    <name>wb::ExportButton</name>
    <message>
        <source>Copy or save</source>
        <translation>复制或保存</translation>
    </message>
    <message>
        <source>Export the plot</source>
        <translation>导出图表</translation>
    </message>
    <message>
        <source>Export the table</source>
        <translation>导出表格</translation>
    </message>
</context>
<context>
    <name>wb::ExportMenu</name>
    <message>
        <source>CSV files (*.csv)</source>
        <translation>CSV 文件 (*.csv)</translation>
    </message>
    <message>
        <source>Excel workbooks (*.xlsx)</source>
        <translation>Excel 工作簿 (*.xlsx)</translation>
    </message>
    <message>
        <source>PNG images (*.png)</source>
        <translation>PNG 图像 (*.png)</translation>
    </message>
    <message>
        <source>SVG drawings (*.svg)</source>
        <translation>SVG 图形 (*.svg)</translation>
    </message>
    <message>
        <source>PDF documents (*.pdf)</source>
        <translation>PDF 文档 (*.pdf)</translation>
    </message>
    <message>
        <source>Only an up-to-date result can be exported</source>
        <translation>只能导出最新的结果</translation>
    </message>
    <message>
        <source>As CSV or xlsx. Right-click to copy.</source>
        <translation>导出为 CSV 或 xlsx。右键单击可复制。</translation>
    </message>
    <message>
        <source>Copy the plot</source>
        <translation>复制图表</translation>
    </message>
    <message>
        <source>Save as PNG…</source>
        <translation>另存为 PNG…</translation>
    </message>
    <message>
        <source>Save as SVG…</source>
        <translation>另存为 SVG…</translation>
    </message>
    <message>
        <source>Save as PDF…</source>
        <translation>另存为 PDF…</translation>
    </message>
    <message>
        <source>Copy the table</source>
        <translation>复制表格</translation>
    </message>
    <message>
        <source>Save as CSV…</source>
        <translation>另存为 CSV…</translation>
    </message>
    <message>
        <source>Save as xlsx…</source>
        <translation>另存为 xlsx…</translation>
    </message>
    <message>
        <source>Copying</source>
        <translation>正在复制</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>导出</translation>
    </message>
    <message>
        <source>Exporting</source>
        <translation>正在导出</translation>
    </message>
</context>
<context>
    <name>wb::FileDialogs</name>
    <message>
        <source>Data files (*.csv *.tsv *.txt *.dat *.xlsx *.epw *.xml);;All files (*)</source>
        <translation>数据文件 (*.csv *.tsv *.txt *.dat *.xlsx *.epw *.xml);;所有文件 (*)</translation>
    </message>
</context>
<context>
    <name>wb::GridView</name>
    <message>
        <source>Choose options and the values to try. The Train page&apos;s model is trained with every combination and scored on the validation part; the test part is never read.</source>
        <translation>请选择选项及其候选值。“训练”页的模型将按每种组合训练，并在验证集上评分；测试集始终不会被读取。</translation>
    </message>
    <message>
        <source>Option to search</source>
        <translation>要搜索的选项</translation>
    </message>
    <message>
        <source>Values to try</source>
        <translation>候选值</translation>
    </message>
    <message>
        <source>Options to vary for the Train page&apos;s model, %1:</source>
        <translation>“训练”页的模型（%1）要搜索的选项：</translation>
    </message>
    <message>
        <source>Values, as in 24 | 48</source>
        <translation>候选值，如 24 | 48</translation>
    </message>
    <message>
        <source>Change the grid</source>
        <translation>更改网格</translation>
    </message>
    <message>
        <source>On the Train page</source>
        <translation>已在“训练”页</translation>
    </message>
    <message>
        <source>Send the winner to Train</source>
        <translation>把最优结果发送到“训练”页</translation>
    </message>
    <message>
        <source>Send to Train</source>
        <translation>发送到“训练”页</translation>
    </message>
    <message>
        <source>Search</source>
        <translation>搜索</translation>
    </message>
    <message>
        <source>Use %1</source>
        <translation>采用 %1</translation>
    </message>
</context>
<context>
    <name>wb::ImportColumns</name>
    <message>
        <source>Column</source>
        <translation>列</translation>
    </message>
    <message>
        <source>Role</source>
        <translation>角色</translation>
    </message>
    <message>
        <source>Unit</source>
        <translation>单位</translation>
    </message>
    <message>
        <source>Convert to</source>
        <translation>换算为</translation>
    </message>
    <message>
        <source>Register</source>
        <translation>累计示数</translation>
    </message>
    <message>
        <source>Why</source>
        <translation>原因</translation>
    </message>
    <message>
        <source>A meter that counts up is turned into use per step.</source>
        <translation>把表计的累计示数换算为每步用量。</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%2 的%1</translation>
    </message>
    <message>
        <source>Change role</source>
        <translation>更改角色</translation>
    </message>
    <message>
        <source>Change unit</source>
        <translation>更改单位</translation>
    </message>
    <message>
        <source>Convert unit</source>
        <translation>换算单位</translation>
    </message>
    <message>
        <source>Change register</source>
        <translation>更改累计示数设置</translation>
    </message>
    <message>
        <source>Columns</source>
        <translation>列</translation>
    </message>
</context>
<context>
    <name>wb::ImportPage</name>
    <message>
        <source>Import</source>
        <translation>导入</translation>
    </message>
    <message>
        <source>Check what was read. Every guess can be overruled.</source>
        <translation>请核对读入的内容。每项自动判断都可以手动更改。</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>移除</translation>
    </message>
    <message>
        <source>Export table…</source>
        <translation>导出表格…</translation>
    </message>
    <message>
        <source>Reset choices</source>
        <translation>重置选择</translation>
    </message>
    <message>
        <source>Add…</source>
        <translation>添加…</translation>
    </message>
    <message>
        <source>Paste</source>
        <translation>粘贴</translation>
    </message>
    <message>
        <source>Files with the same columns are appended; others, such as weather, are joined by time.</source>
        <translation>列相同的文件会追加；气象等其他文件按时间合并。</translation>
    </message>
    <message>
        <source>File</source>
        <translation>文件</translation>
    </message>
    <message>
        <source>Sheet</source>
        <translation>工作表</translation>
    </message>
    <message>
        <source>Files</source>
        <translation>文件</translation>
    </message>
    <message>
        <source>Add files</source>
        <translation>添加文件</translation>
    </message>
    <message>
        <source>Change sheet</source>
        <translation>更改工作表</translation>
    </message>
    <message>
        <source>Whole table</source>
        <translation>整张表格</translation>
    </message>
    <message>
        <source>Calendar</source>
        <translation>日历</translation>
    </message>
    <message>
        <source>Raw and parsed</source>
        <translation>原文与解析结果</translation>
    </message>
    <message>
        <source>Plot</source>
        <translation>图表</translation>
    </message>
    <message>
        <source>Day types</source>
        <translation>日类型</translation>
    </message>
    <message>
        <source>Remove file</source>
        <translation>移除文件</translation>
    </message>
    <message>
        <source>Skipped or repaired (%1)</source>
        <translation>已跳过或修复 (%1)</translation>
    </message>
    <message>
        <source>Add, drop or paste readings: CSV, Excel, EPW or Green Button.</source>
        <translation>请添加、拖入或粘贴读数：CSV、Excel、EPW 或 Green Button。</translation>
    </message>
    <message>
        <source>Reading…</source>
        <translation>正在读取…</translation>
    </message>
    <message>
        <source>Sheet: %1</source>
        <translation>工作表：%1</translation>
    </message>
</context>
<context>
    <name>wb::ImportancePage</name>
    <message>
        <source>Importance</source>
        <translation>重要性</translation>
    </message>
    <message>
        <source>Rank by</source>
        <translation>排序依据</translation>
    </message>
    <message>
        <source>Cut-off</source>
        <translation>筛选阈值</translation>
    </message>
    <message>
        <source>Drag the dashed line to move the cut-off. Whiskers span the seeds.</source>
        <translation>拖动虚线可调整筛选阈值。误差线表示各随机种子的结果范围。</translation>
    </message>
    <message>
        <source>Forest</source>
        <translation>随机森林</translation>
    </message>
    <message>
        <source>Move the cut-off</source>
        <translation>调整筛选阈值</translation>
    </message>
    <message>
        <source>Change the ranking</source>
        <translation>更改排序</translation>
    </message>
    <message>
        <source>Tick those above the cut-off</source>
        <translation>勾选高于阈值的变量</translation>
    </message>
    <message>
        <source>The bars appear here once there is data to rank.</source>
        <translation>有可排序的数据后，条形图将显示在这里。</translation>
    </message>
    <message>
        <source>No ranking yet</source>
        <translation>暂无排序</translation>
    </message>
    <message>
        <source>%1 of %2 are inputs</source>
        <translation>%2 个中选用 %1 个</translation>
    </message>
    <message>
        <source>Near-duplicates move together, and share their importance:</source>
        <translation>近似重复的变量同步变化，会分摊重要性：</translation>
    </message>
    <message>
        <source>Use %1</source>
        <translation>采用 %1</translation>
    </message>
    <message>
        <source>Leave out %1</source>
        <translation>排除 %1</translation>
    </message>
    <message>
        <source>What helps to forecast each load&apos;s change from its last reading. A bar holds all of a variable&apos;s lags.</source>
        <translation>哪些变量有助于预测各负荷相对最后一个读数的变化。每个条形包含该变量的全部滞后项。</translation>
    </message>
    <message>
        <source>Which factors the energy depends on. The models use those that are ticked.</source>
        <translation>能耗取决于哪些影响因素。模型使用已勾选的因素。</translation>
    </message>
    <message>
        <source>Which drivers the models read, judged on the training years alone.</source>
        <translation>仅根据训练年份，确定模型读取哪些解释变量。</translation>
    </message>
    <message>
        <source>Target of the ranking</source>
        <translation>排序的目标变量</translation>
    </message>
</context>
<context>
    <name>wb::ImportanceView</name>
    <message>
        <source>Input</source>
        <translation>输入</translation>
    </message>
    <message>
        <source>Permutation: rise in error</source>
        <translation>置换：误差增量</translation>
    </message>
    <message>
        <source>Impurity: share of the splits</source>
        <translation>不纯度：分裂贡献占比</translation>
    </message>
    <message>
        <source>The rise in squared error on unseen rows when the variable is shuffled, as a share of the target&apos;s variance.</source>
        <translation>随机打乱该变量后袋外样本平方误差的增量，以占目标变量方差的比例表示。</translation>
    </message>
    <message>
        <source>The variable&apos;s share of the squared error that the trees&apos; splits remove.</source>
        <translation>各树的分裂所消除的平方误差中，该变量所占的比例。</translation>
    </message>
    <message>
        <source>Always in</source>
        <translation>始终选用</translation>
    </message>
    <message>
        <source>Cut-off %1%</source>
        <translation>阈值 %1%</translation>
    </message>
    <message>
        <source>Importance</source>
        <translation>重要性</translation>
    </message>
</context>
<context>
    <name>wb::JobBar</name>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
</context>
<context>
    <name>wb::LanguageMenu</name>
    <message>
        <source>&amp;Language</source>
        <translation>语言(&amp;L)</translation>
    </message>
</context>
<context>
    <name>wb::LeaderboardView</name>
    <message>
        <source>Tick some models and press Compare. Each is trained with the Train page&apos;s options and scored on the same readings, and appears here as it finishes.</source>
        <translation>勾选若干模型后单击“对比”。各模型都按“训练”页的选项训练，在相同的读数上评分，完成一个显示一个。</translation>
    </message>
    <message>
        <source>Send to Train</source>
        <translation>发送到“训练”页</translation>
    </message>
    <message>
        <source>Gives the Train page the selected model and its switches.</source>
        <translation>把所选模型及其开关设置交给“训练”页。</translation>
    </message>
    <message>
        <source>Select rows to plot them, or one to send. Click a header to sort.</source>
        <translation>选中行即可绘图，选中一行可发送。单击表头可排序。</translation>
    </message>
    <message>
        <source>Forecasts</source>
        <translation>预测曲线</translation>
    </message>
    <message>
        <source>By hour</source>
        <translation>按时刻</translation>
    </message>
    <message>
        <source>By day type</source>
        <translation>按日类型</translation>
    </message>
    <message>
        <source>By month</source>
        <translation>按月份</translation>
    </message>
    <message>
        <source>Daily peak</source>
        <translation>日峰值</translation>
    </message>
    <message>
        <source>Send %1 to Train</source>
        <translation>把 %1 发送到“训练”页</translation>
    </message>
    <message>
        <source>Plot %1 ahead</source>
        <translation>绘制提前 %1的预测</translation>
    </message>
    <message>
        <source>On the Train page</source>
        <translation>已在“训练”页</translation>
    </message>
    <message>
        <source>Step to plot</source>
        <translation>要绘制的步数</translation>
    </message>
</context>
<context>
    <name>wb::LookAheadView</name>
    <message>
        <source>How much of a good score is look-ahead? This trains one model twice, under the paper&apos;s protocol and under the causal one, and sets the two side by side.</source>
        <translation>好成绩中有多少来自前视？这里把同一模型分别按论文方案和因果方案训练，并把结果并排对照。</translation>
    </message>
    <message>
        <source>Model</source>
        <translation>模型</translation>
    </message>
    <message>
        <source>Check for look-ahead</source>
        <translation>检查前视</translation>
    </message>
    <message>
        <source>Change the model to check</source>
        <translation>更改要检查的模型</translation>
    </message>
</context>
<context>
    <name>wb::MainWindow</name>
    <message>
        <source>%1…</source>
        <translation>%1…</translation>
    </message>
    <message>
        <source>&amp;File</source>
        <translation>文件(&amp;F)</translation>
    </message>
    <message>
        <source>&amp;Open…</source>
        <translation>打开(&amp;O)…</translation>
    </message>
    <message>
        <source>&amp;Save project</source>
        <translation>保存项目(&amp;S)</translation>
    </message>
    <message>
        <source>Save project &amp;as…</source>
        <translation>项目另存为(&amp;A)…</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>退出(&amp;Q)</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>编辑(&amp;E)</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>帮助(&amp;H)</translation>
    </message>
    <message>
        <source>&amp;About Wattbench</source>
        <translation>关于 Wattbench(&amp;A)</translation>
    </message>
    <message>
        <source>About Wattbench</source>
        <translation>关于 Wattbench</translation>
    </message>
    <message>
        <source>Wattbench %1, a workbench for energy analysis.
Free software under the GNU GPL, version 3 or later.</source>
        <translation>Wattbench %1，能源分析工作台。
自由软件，遵循 GNU GPL 第 3 版或更高版本。</translation>
    </message>
    <message>
        <source>Wattbench[*]</source>
        <translation>Wattbench[*]</translation>
    </message>
    <message>
        <source>%1[*] – Wattbench</source>
        <translation>%1[*] – Wattbench</translation>
    </message>
    <message>
        <source>Wattbench</source>
        <translation>Wattbench</translation>
    </message>
    <message>
        <source>Save &amp;report…</source>
        <translation>保存报告(&amp;R)…</translation>
    </message>
</context>
<context>
    <name>wb::Message</name>
    <message>
        <source>Read, append and join files into one table.</source>
        <translation>读取、追加并合并文件，得到一张表。</translation>
    </message>
    <message>
        <source>Flag meter faults, and fill gaps.</source>
        <translation>标记表计异常并填补缺口。</translation>
    </message>
    <message>
        <source>Clean, then give monthly totals, profiles and unusual days.</source>
        <translation>清洗后给出月度合计、典型曲线和异常日。</translation>
    </message>
    <message>
        <source>Correlate the columns as given, and propose inputs.</source>
        <translation>对原始各列做相关性分析，并建议输入特征。</translation>
    </message>
    <message>
        <source>Rank inputs by a random forest, on training rows only.</source>
        <translation>仅用训练数据，以随机森林对输入排序。</translation>
    </message>
    <message>
        <source>Split one column as given into modes.</source>
        <translation>把原始的一列分解为模态。</translation>
    </message>
    <message>
        <source>Clean, train a forecast model, and score it on the test part.</source>
        <translation>清洗数据、训练预测模型，并在测试集上评分。</translation>
    </message>
    <message>
        <source>Forecast the steps after a file&apos;s last reading with a saved model.</source>
        <translation>用已保存的模型预测文件最后一个读数之后的各步。</translation>
    </message>
    <message>
        <source>Rank forecast models on the same readings, or backtest them.</source>
        <translation>在相同的读数上对预测模型排名或回测。</translation>
    </message>
    <message>
        <source>Find a model&apos;s best settings on the validation part.</source>
        <translation>在验证集上寻找模型的最优参数。</translation>
    </message>
    <message>
        <source>Score a model causally and under the paper&apos;s protocol.</source>
        <translation>分别按因果方案和论文方案对模型评分。</translation>
    </message>
    <message>
        <source>Estimate what a new plant saves, from a few of its readings.</source>
        <translation>根据新设备的少量读数估计其节能量。</translation>
    </message>
    <message>
        <source>Find the settings with which the new plant uses least.</source>
        <translation>寻找使新设备能耗最低的运行参数。</translation>
    </message>
    <message>
        <source>Write readings of the simulated drying oven.</source>
        <translation>生成模拟干燥箱的读数。</translation>
    </message>
    <message>
        <source>Compute a table or figure of the savings paper.</source>
        <translation>计算节能量论文中的某个表或图。</translation>
    </message>
    <message>
        <source>Find what a finished project saved, from meter readings or bills.</source>
        <translation>根据表计读数或账单计算已完工项目的节能量。</translation>
    </message>
    <message>
        <source>Test and forecast a region&apos;s yearly consumption from its drivers.</source>
        <translation>根据解释变量测试并预测地区年用电量。</translation>
    </message>
    <message>
        <source>Usage: wattbench-cli COMMAND [options]</source>
        <translation>用法：wattbench-cli 命令 [选项]</translation>
    </message>
    <message>
        <source>For a command&apos;s options: wattbench-cli COMMAND --help</source>
        <translation>查看某个命令的选项：wattbench-cli 命令 --help</translation>
    </message>
    <message>
        <source>There is no command &quot;%1&quot;. See: wattbench-cli --help</source>
        <translation>没有命令“%1”。参见：wattbench-cli --help</translation>
    </message>
    <message>
        <source>One of: %1.</source>
        <translation>可选：%1。</translation>
    </message>
    <message>
        <source>Default: %1.</source>
        <translation>默认：%1。</translation>
    </message>
    <message>
        <source>Show this help.</source>
        <translation>显示此帮助。</translation>
    </message>
    <message>
        <source>The readings.</source>
        <translation>读数文件。</translation>
    </message>
    <message>
        <source>Turn off: %1.</source>
        <translation>关闭：%1。</translation>
    </message>
    <message>
        <source>JSON</source>
        <translation>JSON</translation>
    </message>
    <message>
        <source>Print the result as one JSON object.</source>
        <translation>把结果输出为一个 JSON 对象。</translation>
    </message>
    <message>
        <source>A file of holidays and terms: a table, or iCalendar.</source>
        <translation>节假日与学期文件：表格或 iCalendar。</translation>
    </message>
    <message>
        <source>Another file to append or join; may be repeated.</source>
        <translation>要追加或合并的另一个文件；可重复使用。</translation>
    </message>
    <message>
        <source>Threads</source>
        <translation>线程数</translation>
    </message>
    <message>
        <source>The most threads to use.</source>
        <translation>最多使用的线程数。</translation>
    </message>
    <message>
        <source>Every core</source>
        <translation>全部核心</translation>
    </message>
    <message>
        <source>%1 See: wattbench-cli %2 --help</source>
        <translation>%1 参见：wattbench-cli %2 --help</translation>
    </message>
    <message>
        <source>Usage: wattbench-cli %1</source>
        <translation>用法：wattbench-cli %1</translation>
    </message>
    <message>
        <source>%1 is missing.</source>
        <translation>缺少 %1。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is one argument too many.</source>
        <translation>参数“%1”是多余的。</translation>
    </message>
    <message>
        <source>--%1 would overwrite %2, which this command also uses. Choose another name.</source>
        <translation>--%1 会覆盖 %2，而此命令也要用到该文件。请另取文件名。</translation>
    </message>
    <message>
        <source>Cannot write %1. Name a file in a folder that exists.</source>
        <translation>无法写入 %1。请指定已有文件夹中的文件。</translation>
    </message>
    <message>
        <source>Warning: %1</source>
        <translation>警告：%1</translation>
    </message>
    <message>
        <source>Drivers: %1</source>
        <translation>解释变量：%1</translation>
    </message>
    <message>
        <source>Search</source>
        <translation>搜索</translation>
    </message>
    <message>
        <source>Search the DBN&apos;s widths first, and use them.</source>
        <translation>先搜索 DBN 的各层宽度，再加以采用。</translation>
    </message>
    <message>
        <source>Compare</source>
        <translation>对比</translation>
    </message>
    <message>
        <source>Also score every model, on the fixed split and on rolling origins.</source>
        <translation>同时按固定划分和滚动起点对所有模型评分。</translation>
    </message>
    <message>
        <source>Forecast</source>
        <translation>预测</translation>
    </message>
    <message>
        <source>Also forecast future years. Any scenario option implies this.</source>
        <translation>同时预测未来年份。给出任一情景选项即隐含此项。</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1：%2</translation>
    </message>
    <message>
        <source>Model</source>
        <translation>模型</translation>
    </message>
    <message>
        <source>Backtest</source>
        <translation>回测</translation>
    </message>
    <message>
        <source>Score causally on several periods in turn.</source>
        <translation>依次在多个时段上按因果方案评分。</translation>
    </message>
    <message>
        <source>Both protocols</source>
        <translation>两种方案</translation>
    </message>
    <message>
        <source>Score under both protocols, beside the published figures.</source>
        <translation>按两种方案评分，并列出论文中的结果。</translation>
    </message>
    <message>
        <source>A backtest is causal and has its own test periods. Leave out --both-protocols, --protocol and --test-from.</source>
        <translation>回测按因果方案进行，且有自己的测试时段。请去掉 --both-protocols、--protocol 和 --test-from。</translation>
    </message>
    <message>
        <source>Round %1 of %2. %3</source>
        <translation>第 %1 轮，共 %2 轮。%3</translation>
    </message>
    <message>
        <source>Window. %1</source>
        <translation>窗口。%1</translation>
    </message>
    <message>
        <source>A model saved by train or by the window.</source>
        <translation>由 train 命令或窗口程序保存的模型。</translation>
    </message>
    <message>
        <source>A file of coming times and temperatures, for a model trained with --future-weather.</source>
        <translation>含未来时间和气温的文件，用于以 --future-weather 训练的模型。</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>参数</translation>
    </message>
    <message>
        <source>The table has no times, so name the column to explain with --target.</source>
        <translation>表格中没有时间，请用 --target 指定要解释的列。</translation>
    </message>
    <message>
        <source>There is no variable &quot;%1&quot; to keep or drop. Run without it to list them.</source>
        <translation>没有可保留或剔除的变量“%1”。去掉该项后运行即可列出全部变量。</translation>
    </message>
    <message>
        <source>Meter readings or bills, from before and after the works.</source>
        <translation>改造前后的表计读数或账单。</translation>
    </message>
    <message>
        <source>Files of temperature, operating modes or further readings; may be repeated.</source>
        <translation>温度、运行模式或更多读数的文件；可重复使用。</translation>
    </message>
    <message>
        <source>Typical year</source>
        <translation>典型年</translation>
    </message>
    <message>
        <source>A file with a year of weather, as the reference conditions.</source>
        <translation>含一年气象数据的文件，用作参考工况。</translation>
    </message>
    <message>
        <source>These readings are simulated, by a reconstruction of the paper&apos;s oven.</source>
        <translation>这些读数由按论文重建的干燥箱模型模拟生成。</translation>
    </message>
    <message>
        <source>Checks</source>
        <translation>校验</translation>
    </message>
    <message>
        <source>Add the leave-one-out error and the estimate reading by reading to the JSON.</source>
        <translation>在 JSON 中加入留一法误差，以及估计值随读数增加的变化。</translation>
    </message>
    <message>
        <source>Compare methods</source>
        <translation>对比各方法</translation>
    </message>
    <message>
        <source>Also give every method&apos;s saving and error.</source>
        <translation>同时给出每种方法的节能量和误差。</translation>
    </message>
    <message>
        <source>Baseline</source>
        <translation>基期</translation>
    </message>
    <message>
        <source>The file of the old plant&apos;s readings.</source>
        <translation>原设备的读数文件。</translation>
    </message>
    <message>
        <source>Commissioning</source>
        <translation>调试期</translation>
    </message>
    <message>
        <source>The file of the new plant&apos;s readings.</source>
        <translation>新设备的读数文件。</translation>
    </message>
    <message>
        <source>Readings</source>
        <translation>读数</translation>
    </message>
    <message>
        <source>One file with both periods, in place of those two.</source>
        <translation>同时包含两个时期的一个文件，代替上述两个文件。</translation>
    </message>
    <message>
        <source>Give --baseline FILE (or --old-efficiency PERCENT) and --commissioning FILE, or else --readings FILE alone.</source>
        <translation>请给出 --baseline FILE（或 --old-efficiency PERCENT）和 --commissioning FILE，或只给出 --readings FILE。</translation>
    </message>
    <message>
        <source>%1 has no column &quot;%2&quot;. Give one of these to --%3: %4.</source>
        <translation>%1 中没有列“%2”。--%3 可选：%4。</translation>
    </message>
    <message>
        <source>There is no column &quot;%1&quot; in %2. The columns are: %3.</source>
        <translation>%2 中没有列“%1”。现有的列：%3。</translation>
    </message>
    <message>
        <source>--at names &quot;%1&quot;, which is no factor. The factors are: %2.</source>
        <translation>--at 指定的“%1”不是影响因素。现有的影响因素：%2。</translation>
    </message>
    <message>
        <source>Left out, because they follow from the factors that --at names: %1. To keep one, give it to --at or --conditions.</source>
        <translation>以下各列取决于 --at 指定的影响因素，已排除：%1。如要保留，请把它加入 --at 或 --conditions。</translation>
    </message>
    <message>
        <source>Not named in --at, so held at what is usual for the new plant: %1.</source>
        <translation>以下各项未在 --at 中指定，取新设备的常用值：%1。</translation>
    </message>
    <message>
        <source>Epoch %1: training loss %2, validation loss %3</source>
        <translation>第 %1 轮：训练损失 %2，验证损失 %3</translation>
    </message>
    <message>
        <source>Save the model.</source>
        <translation>保存模型。</translation>
    </message>
    <message>
        <source>Day ahead</source>
        <translation>日前</translation>
    </message>
    <message>
        <source>Set the horizon to the steps of one day.</source>
        <translation>把预测步长设为一天的步数。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; does not vary in the readings, so it cannot be tuned. Take it out of --bounds.</source>
        <translation>“%1”在读数中没有变化，无法调优。请把它从 --bounds 中去掉。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; has too few values to be modelled. Add some, or take it out of --limits.</source>
        <translation>“%1”的数值太少，无法建模。请补充数值，或把它从 --limits 中去掉。</translation>
    </message>
    <message>
        <source>Name the column to decompose with --column. The loads are: %1.</source>
        <translation>请用 --column 指定要分解的列。现有的负荷：%1。</translation>
    </message>
    <message>
        <source>Column &quot;%1&quot; has fewer than two numbers. Name another with --column.</source>
        <translation>列“%1”中的数字少于两个。请用 --column 另选一列。</translation>
    </message>
    <message>
        <source>Column</source>
        <translation>列</translation>
    </message>
    <message>
        <source>The column to decompose.</source>
        <translation>要分解的列。</translation>
    </message>
    <message>
        <source>The only load</source>
        <translation>唯一的负荷</translation>
    </message>
    <message>
        <source>Tune</source>
        <translation>调优</translation>
    </message>
    <message>
        <source>Search K and alpha by particle swarm.</source>
        <translation>用粒子群算法搜索 K 和 alpha。</translation>
    </message>
    <message>
        <source>--tune chooses K and alpha. Leave out --modes and --alpha, or narrow the search with --min-modes, --max-modes, --min-alpha and --max-alpha.</source>
        <translation>--tune 会自行选择 K 和 alpha。请去掉 --modes 和 --alpha，或用 --min-modes、--max-modes、--min-alpha 和 --max-alpha 缩小搜索范围。</translation>
    </message>
    <message>
        <source>A project, or data files and perhaps a model.</source>
        <translation>一个项目，或若干数据文件（可附带一个模型）。</translation>
    </message>
    <message>
        <source>%1 is read as an index of the year before, so 105 is a growth of 5%.</source>
        <translation>%1 按“上年 = 100”的指数读取，即 105 表示增长 5%。</translation>
    </message>
    <message>
        <source>%1 is read as a fraction, so 0.05 is a growth of 5%.</source>
        <translation>%1 按小数读取，即 0.05 表示增长 5%。</translation>
    </message>
    <message>
        <source>Combined</source>
        <translation>组合模型</translation>
    </message>
    <message>
        <source>Activity and intensity</source>
        <translation>活动水平与用电强度</translation>
    </message>
    <message>
        <source>Elasticities</source>
        <translation>弹性系数法</translation>
    </message>
    <message>
        <source>RF-DBN on growth</source>
        <translation>基于增长率的 RF-DBN</translation>
    </message>
    <message>
        <source>Damped trend</source>
        <translation>阻尼趋势</translation>
    </message>
    <message>
        <source>Linear drift</source>
        <translation>线性漂移</translation>
    </message>
    <message>
        <source>RF-DBN, as published</source>
        <translation>RF-DBN（论文原版）</translation>
    </message>
    <message>
        <source>DBN, all drivers</source>
        <translation>DBN（全部变量）</translation>
    </message>
    <message>
        <source>RF, selected drivers</source>
        <translation>RF（筛选变量）</translation>
    </message>
    <message>
        <source>RF, all drivers</source>
        <translation>RF（全部变量）</translation>
    </message>
    <message>
        <source>SVR, selected drivers</source>
        <translation>SVR（筛选变量）</translation>
    </message>
    <message>
        <source>SVR, all drivers</source>
        <translation>SVR（全部变量）</translation>
    </message>
    <message>
        <source>As suits the model</source>
        <translation>随模型而定</translation>
    </message>
    <message>
        <source>Growth and levels</source>
        <translation>增长率和水平值</translation>
    </message>
    <message>
        <source>Growth</source>
        <translation>增长率</translation>
    </message>
    <message>
        <source>Levels, as published</source>
        <translation>水平值（同论文）</translation>
    </message>
    <message>
        <source>Explain</source>
        <translation>解释对象</translation>
    </message>
    <message>
        <source>Levels favour any driver with a trend; growth finds those that move the target from year to year. The published models take levels, and the others both.</source>
        <translation>用水平值时，凡带趋势的变量都显得重要；用增长率则能找出真正引起目标变量逐年变动的变量。论文中的模型用水平值，其他模型两者都用。</translation>
    </message>
    <message>
        <source>What is tested, and what forecasts future years.</source>
        <translation>用于测试并预测未来年份的模型。</translation>
    </message>
    <message>
        <source>Interval</source>
        <translation>区间水平</translation>
    </message>
    <message>
        <source>The share of years that intervals should hold.</source>
        <translation>区间应覆盖的年份比例。</translation>
    </message>
    <message>
        <source>Layer widths</source>
        <translation>各层宽度</translation>
    </message>
    <message>
        <source>The hidden units of each RBM, lowest first.</source>
        <translation>各 RBM 的隐含神经元个数，从最底层起。</translation>
    </message>
    <message>
        <source>Networks</source>
        <translation>网络个数</translation>
    </message>
    <message>
        <source>This many are trained, and their mean is taken.</source>
        <translation>训练这么多个网络，取其均值。</translation>
    </message>
    <message>
        <source>Pre-training epochs</source>
        <translation>预训练轮数</translation>
    </message>
    <message>
        <source>Steps of contrastive divergence for each RBM.</source>
        <translation>每个 RBM 的对比散度迭代步数。</translation>
    </message>
    <message>
        <source>Pre-training rate</source>
        <translation>预训练学习率</translation>
    </message>
    <message>
        <source>The RBMs&apos; learning rate.</source>
        <translation>RBM 的学习率。</translation>
    </message>
    <message>
        <source>Fine-tuning epochs</source>
        <translation>微调轮数</translation>
    </message>
    <message>
        <source>Steps of back-propagation.</source>
        <translation>反向传播的迭代步数。</translation>
    </message>
    <message>
        <source>Fine-tuning rate</source>
        <translation>微调学习率</translation>
    </message>
    <message>
        <source>Adam&apos;s learning rate.</source>
        <translation>Adam 的学习率。</translation>
    </message>
    <message>
        <source>Type a yearly growth (3%), values year by year (120; 125; 131) or values in years (%1: 150), with a decimal point and no thousands separators.</source>
        <translation>请输入年增长率（3%）、逐年数值（120; 125; 131）或指定年份的数值（%1: 150）；使用小数点，不加千位分隔符。</translation>
    </message>
    <message>
        <source>The years must rise, from %1 on.</source>
        <translation>年份须从 %1 年起递增。</translation>
    </message>
    <message>
        <source>It has always been above zero, and must stay so. For a yearly growth, add a percent sign.</source>
        <translation>该变量历来大于零，今后也须如此。如果指年增长率，请加上百分号。</translation>
    </message>
    <message>
        <source>It holds no value.</source>
        <translation>其中没有数值。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is no scenario for %2. %3</source>
        <translation>“%1”不能作为 %2 的情景。%3</translation>
    </message>
    <message>
        <source>A yearly growth is above -100% and at most 1000%.</source>
        <translation>年增长率须大于 -100% 且不超过 1000%。</translation>
    </message>
    <message>
        <source>No year after %1 has a value of %2, so nothing is scored.</source>
        <translation>%1 年之后各年都没有 %2 的数值，因此无法评分。</translation>
    </message>
    <message>
        <source>Origins</source>
        <translation>预测起点数</translation>
    </message>
    <message>
        <source>Every model is fitted again at up to this many years, one after another, from the last training year.</source>
        <translation>从训练期末年起，各模型逐年重新拟合，最多拟合这么多次。</translation>
    </message>
    <message>
        <source>Years ahead</source>
        <translation>预测年数</translation>
    </message>
    <message>
        <source>How far each rolling forecast reaches.</source>
        <translation>每次滚动预测向前预测多少年。</translation>
    </message>
    <message>
        <source>Comparing needs test years with a value of %1. Choose an earlier last training year.</source>
        <translation>对比需要含有 %1 数值的测试年份。请把训练期末年提前。</translation>
    </message>
    <message>
        <source>%1 is worked out from %2 and %3</source>
        <translation>%1 由 %2 和 %3 算得</translation>
    </message>
    <message>
        <source>%1 is %2 of another year</source>
        <translation>%1 是另一年的 %2</translation>
    </message>
    <message>
        <source>%1 is the yearly change of %2</source>
        <translation>%1 是 %2 的年变化量</translation>
    </message>
    <message>
        <source>%1 is one of the parts that add up to %2</source>
        <translation>%1 是 %2 的组成部分之一</translation>
    </message>
    <message>
        <source>%1, so it is not ranked. A model that reads it is given the answer.</source>
        <translation>%1，因此不参与排序。模型读取它就等于提前得知答案。</translation>
    </message>
    <message>
        <source>%1 is merely %2 rescaled</source>
        <translation>%1 只是 %2 的换算值</translation>
    </message>
    <message>
        <source>%1, so the model does not read it.</source>
        <translation>%1，因此模型不读取它。</translation>
    </message>
    <message>
        <source>%1, and you selected it: the model is given the answer.</source>
        <translation>%1，而您选用了它：模型等于提前得知答案。</translation>
    </message>
    <message>
        <source>The model reads no driver, so the forecast rests on the past of %1 alone.</source>
        <translation>模型未读取任何解释变量，预测仅依据 %1 的历史值。</translation>
    </message>
    <message>
        <source>Give from one to six layer widths, such as 52,26,31.</source>
        <translation>请给出一至六层的宽度，如 52,26,31。</translation>
    </message>
    <message>
        <source>The table has no years. Give it a column named Year with a year in every row, or put the years in its first row.</source>
        <translation>表格中没有年份。请添加名为“年份”的列并在每行填入年份，或把年份放在首行。</translation>
    </message>
    <message>
        <source>The year %1 has more than one row. The annual study needs one row a year, of one region.</source>
        <translation>%1 年有多行数据。年用电量研究要求每年一行，且只含一个地区。</translation>
    </message>
    <message>
        <source>The last training year, %1, is after the table&apos;s last year, %2.</source>
        <translation>训练期末年（%1）晚于表格的最后一年（%2）。</translation>
    </message>
    <message>
        <source>Too few years: training needs at least %1 with a value of %2, and up to %3 there are %4. Choose a later last training year, or add years.</source>
        <translation>年份太少：训练至少需要 %1 个含有 %2 数值的年份，而截至 %3 年只有 %4 个。请推后训练期末年，或补充年份。</translation>
    </message>
    <message>
        <source>The last test year, %1, must come after the last training year, %2.</source>
        <translation>测试期末年（%1）须晚于训练期末年（%2）。</translation>
    </message>
    <message>
        <source>The table ends in %1, so the test does too.</source>
        <translation>表格止于 %1 年，测试也到该年为止。</translation>
    </message>
    <message>
        <source>%1 and %2 more</source>
        <translation>%1 及另外 %2 项</translation>
    </message>
    <message>
        <source>%1 in %2 is far from the years around it, and is taken as a blank. Check it for a typing error.</source>
        <translation>%2 年的 %1 与前后年份相差悬殊，已按空值处理。请检查是否录入有误。</translation>
    </message>
    <message>
        <source>Not used, for having fewer than %1 values in the training years: %2.</source>
        <translation>以下变量在训练年份中的数值少于 %1 个，未予使用：%2。</translation>
    </message>
    <message>
        <source>Blanks are filled, in the test years from earlier years only: %1.</source>
        <translation>已填补以下变量的空值（测试年份只依据更早的年份）：%1。</translation>
    </message>
    <message>
        <source>Target</source>
        <translation>目标变量</translation>
    </message>
    <message>
        <source>The column to forecast.</source>
        <translation>要预测的列。</translation>
    </message>
    <message>
        <source>The first consumption</source>
        <translation>第一个用电量列</translation>
    </message>
    <message>
        <source>Last training year</source>
        <translation>训练期末年</translation>
    </message>
    <message>
        <source>Later years are kept for the test.</source>
        <translation>此后的年份留作测试。</translation>
    </message>
    <message>
        <source>21 years in 37</source>
        <translation>按 37 年取 21 年的比例</translation>
    </message>
    <message>
        <source>Last test year</source>
        <translation>测试期末年</translation>
    </message>
    <message>
        <source>Later years are not scored.</source>
        <translation>此后的年份不参与评分。</translation>
    </message>
    <message>
        <source>The last year</source>
        <translation>最后一年</translation>
    </message>
    <message>
        <source>Activity</source>
        <translation>活动水平</translation>
    </message>
    <message>
        <source>The driver that consumption grows in step with in the long run, best real GDP or its growth; or none.</source>
        <translation>长期来看与用电量同步增长的解释变量，最好是实际 GDP 或其增长率；也可填 none。</translation>
    </message>
    <message>
        <source>Real GDP, or population</source>
        <translation>实际 GDP 或人口</translation>
    </message>
    <message>
        <source>Leave out</source>
        <translation>排除</translation>
    </message>
    <message>
        <source>Columns that are no drivers, such as those worked out from the target.</source>
        <translation>不作为解释变量的列，例如由目标变量算得的列。</translation>
    </message>
    <message>
        <source>Growth rates</source>
        <translation>增长率变量</translation>
    </message>
    <message>
        <source>Drivers whose values are percentages of growth, not amounts.</source>
        <translation>数值为增长百分比而非总量的解释变量。</translation>
    </message>
    <message>
        <source>By their names</source>
        <translation>按名称判断</translation>
    </message>
    <message>
        <source>The table runs from %1 to %2 and has %3 columns. The annual study takes up to %4 years and %5 columns.</source>
        <translation>表格从 %1 年到 %2 年，共 %3 列。年用电量研究最多支持 %4 年、%5 列。</translation>
    </message>
    <message>
        <source>The table has years, but no column of numbers.</source>
        <translation>表格中有年份，但没有数值列。</translation>
    </message>
    <message>
        <source>There is no driver &quot;%1&quot;. The drivers are: %2.</source>
        <translation>没有解释变量“%1”。现有的解释变量：%2。</translation>
    </message>
    <message>
        <source>These scenarios have no effect, as the model does not read their drivers: %1. Select a driver to use it.</source>
        <translation>模型不读取以下解释变量，因此其情景不起作用：%1。选用该变量后才会生效。</translation>
    </message>
    <message>
        <source>Low</source>
        <translation>低情景</translation>
    </message>
    <message>
        <source>Base</source>
        <translation>基准情景</translation>
    </message>
    <message>
        <source>High</source>
        <translation>高情景</translation>
    </message>
    <message>
        <source>A scenario&apos;s drivers, as growth a year or as values: gdp=3%,price=2030:150;2040:210.</source>
        <translation>某一情景下的解释变量，写成年增长率或数值：gdp=3%,price=2030:150;2040:210。</translation>
    </message>
    <message>
        <source>How many future years to forecast.</source>
        <translation>要预测的未来年数。</translation>
    </message>
    <message>
        <source>No driver is selected in the years up to %1, so there is no network to search. Select at least one.</source>
        <translation>截至 %1 年的数据中没有选用任何解释变量，因此没有可搜索的网络。请至少选用一个。</translation>
    </message>
    <message>
        <source>Layers</source>
        <translation>层数</translation>
    </message>
    <message>
        <source>The RBMs whose widths are searched, in turn.</source>
        <translation>依次搜索宽度的 RBM 个数。</translation>
    </message>
    <message>
        <source>Widest</source>
        <translation>最大宽度</translation>
    </message>
    <message>
        <source>Every width from 1 to this is tried.</source>
        <translation>从 1 到该值逐一枚举。</translation>
    </message>
    <message>
        <source>Runs</source>
        <translation>运行次数</translation>
    </message>
    <message>
        <source>A width&apos;s score is the mean of this many trainings.</source>
        <translation>每个宽度的得分取这么多次训练的均值。</translation>
    </message>
    <message>
        <source>A stored value has the wrong type or size.</source>
        <translation>存储的某个值类型或大小有误。</translation>
    </message>
    <message>
        <source>%1 is not a %2 file.</source>
        <translation>%1 不是 %2文件。</translation>
    </message>
    <message>
        <source>%1 was saved by a newer Wattbench. Update Wattbench to open it.</source>
        <translation>%1 由更新版本的 Wattbench 保存。请升级 Wattbench 后再打开。</translation>
    </message>
    <message>
        <source>%1 is damaged or incomplete. Open another copy of it.</source>
        <translation>%1 已损坏或不完整。请打开它的其他副本。</translation>
    </message>
    <message>
        <source>Cannot read %1: %2. Check the path.</source>
        <translation>无法读取 %1：%2。请检查路径。</translation>
    </message>
    <message>
        <source>%1 is larger than the limit of %2 GiB. Split it, or drop unused columns.</source>
        <translation>%1 超过 %2 GiB 的上限。请拆分文件，或删去不用的列。</translation>
    </message>
    <message>
        <source>Cannot write %1: %2. Choose another place.</source>
        <translation>无法写入 %1：%2。请另选位置。</translation>
    </message>
    <message>
        <source>There is not enough memory. Use fewer rows, columns or smaller settings.</source>
        <translation>内存不足。请减少行数、列数，或调小设置。</translation>
    </message>
    <message>
        <source>Internal error: %1</source>
        <translation>内部错误：%1</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not one of: %2.</source>
        <translation>“%1”不在可选值之列：%2。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a number.</source>
        <translation>“%1”不是数字。</translation>
    </message>
    <message>
        <source>%1 is not between %2 and %3.</source>
        <translation>%1 不在 %2 至 %3 之间。</translation>
    </message>
    <message>
        <source>%1 is not a whole number.</source>
        <translation>%1 不是整数。</translation>
    </message>
    <message>
        <source>%1 (--%2): %3</source>
        <translation>%1（--%2）：%3</translation>
    </message>
    <message>
        <source>The value is not JSON: %1.</source>
        <translation>该值不是 JSON：%1。</translation>
    </message>
    <message>
        <source>Random seed</source>
        <translation>随机种子</translation>
    </message>
    <message>
        <source>The same seed gives the same result.</source>
        <translation>种子相同，结果就相同。</translation>
    </message>
    <message>
        <source>Robust</source>
        <translation>稳健方法</translation>
    </message>
    <message>
        <source>Z-score (paper)</source>
        <translation>Z 分数（论文）</translation>
    </message>
    <message>
        <source>None</source>
        <translation>无</translation>
    </message>
    <message>
        <source>Flagged by you</source>
        <translation>手动标记</translation>
    </message>
    <message>
        <source>Impossible value</source>
        <translation>不可能的值</translation>
    </message>
    <message>
        <source>Dropout</source>
        <translation>掉零</translation>
    </message>
    <message>
        <source>Stuck meter</source>
        <translation>表计卡滞</translation>
    </message>
    <message>
        <source>Spike</source>
        <translation>尖峰</translation>
    </message>
    <message>
        <source>Offset or rescaling</source>
        <translation>偏移或倍率变化</translation>
    </message>
    <message>
        <source>Flag</source>
        <translation>标记</translation>
    </message>
    <message>
        <source>Keep</source>
        <translation>保留</translation>
    </message>
    <message>
        <source>Refill</source>
        <translation>重新填补</translation>
    </message>
    <message>
        <source>The correction of &quot;%1&quot; runs from &quot;%2&quot; to &quot;%3&quot;. Give two times in rising order, such as 2021-03-01T14:00.</source>
        <translation>“%1”的修正范围是“%2”至“%3”。请按先后顺序给出两个时间，如 2021-03-01T14:00。</translation>
    </message>
    <message>
        <source>Method</source>
        <translation>方法</translation>
    </message>
    <message>
        <source>Robust finds spikes, stuck meters, dropouts, impossible values and shifts that return. None flags nothing, and only fills gaps.</source>
        <translation>“稳健方法”可识别尖峰、表计卡滞、掉零、不可能的值以及随后恢复的偏移。“无”不作标记，只填补缺口。</translation>
    </message>
    <message>
        <source>Spike threshold</source>
        <translation>尖峰阈值</translation>
    </message>
    <message>
        <source>How far out a spike lies: in typical steps beyond the usual (robust, 4) or in standard deviations (Z-score, 2.5). Lower flags more.</source>
        <translation>偏离多远算作尖峰：以超出正常范围的典型步间变化量计（稳健方法，4），或以标准差计（Z 分数，2.5）。阈值越低，标记越多。</translation>
    </message>
    <message>
        <source>Method&apos;s own</source>
        <translation>方法默认值</translation>
    </message>
    <message>
        <source>Lag</source>
        <translation>窗口长度</translation>
    </message>
    <message>
        <source>The time over which the mean and deviation are taken.</source>
        <translation>计算均值和标准差所用的时长。</translation>
    </message>
    <message>
        <source>h</source>
        <translation>小时</translation>
    </message>
    <message>
        <source>Influence</source>
        <translation>影响系数</translation>
    </message>
    <message>
        <source>The weight of a flagged reading in the smoothed series.</source>
        <translation>被标记的读数在平滑序列中所占的权重。</translation>
    </message>
    <message>
        <source>Fill gaps up to</source>
        <translation>填补缺口上限</translation>
    </message>
    <message>
        <source>Gaps up to this long, and of one step, are filled by a spline. Zero fills none.</source>
        <translation>不超过该时长的缺口以及单步缺口用样条插值填补。设为零则不填补。</translation>
    </message>
    <message>
        <source>Fill longer gaps</source>
        <translation>填补更长的缺口</translation>
    </message>
    <message>
        <source>Fills longer gaps in the loads from similar days. Filled values are marked, and are never scored or learned as targets.</source>
        <translation>用相似日填补负荷中更长的缺口。填补值带有标记，不参与评分，也不作为学习目标。</translation>
    </message>
    <message>
        <source>Corrections</source>
        <translation>修正</translation>
    </message>
    <message>
        <source>A list of ranges, each with column, from, to (ISO times) and action (flag, keep or refill).</source>
        <translation>时间范围的列表，每项含 column、from、to（ISO 时间）和 action（flag、keep 或 refill）。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; has no readings.</source>
        <translation>“%1”没有读数。</translation>
    </message>
    <message>
        <source>%1% of the readings of &quot;%2&quot; are flagged. Look them over, and keep any that are real.</source>
        <translation>“%2”有 %1% 的读数被标记。请逐一查看，保留其中真实的读数。</translation>
    </message>
    <message>
        <source>The correction of &quot;%1&quot; from %2 to %3 matches no load or weather reading, and has no effect.</source>
        <translation>“%1”在 %2 至 %3 的修正没有对应任何负荷或气象读数，不起作用。</translation>
    </message>
    <message>
        <source>Cleaning needs readings at a regular time step, and this table has none. Choose a time column or a step when importing it.</source>
        <translation>清洗需要等间隔的读数，而此表格没有固定步长。请在导入时选择时间列或时间步长。</translation>
    </message>
    <message>
        <source>Stopped with %1 still to train. Run it again to go on from there.</source>
        <translation>已停止，尚有 %1 个未训练。再次运行即可从中断处继续。</translation>
    </message>
    <message>
        <source>%1 failed: %2</source>
        <translation>%1 失败：%2</translation>
    </message>
    <message>
        <source>There is no model &quot;%1&quot;. Name one of these, with vmd- before it or -mtl after it for the switches: %2.</source>
        <translation>没有模型“%1”。请从下列模型中选择，可加前缀 vmd- 或后缀 -mtl 打开相应开关：%2。</translation>
    </message>
    <message>
        <source>VMD-%1</source>
        <translation>VMD-%1</translation>
    </message>
    <message>
        <source>%1-MTL</source>
        <translation>%1-MTL</translation>
    </message>
    <message>
        <source>Auto and its rivals</source>
        <translation>“自动”模型及其对手</translation>
    </message>
    <message>
        <source>Quick baselines</source>
        <translation>快速基准模型</translation>
    </message>
    <message>
        <source>Paper&apos;s table 1: parts of its network</source>
        <translation>论文表 1：网络的各组成部分</translation>
    </message>
    <message>
        <source>Paper&apos;s table 3: related networks</source>
        <translation>论文表 3：相近的网络</translation>
    </message>
    <message>
        <source>Paper&apos;s table 5: other methods</source>
        <translation>论文表 5：其他方法</translation>
    </message>
    <message>
        <source>Every model</source>
        <translation>全部模型</translation>
    </message>
    <message>
        <source>Grid (--grid): &quot;%1&quot; cannot be searched. Set it for all the points instead.</source>
        <translation>网格（--grid）：“%1”不能搜索。请为所有网格点统一设置该项。</translation>
    </message>
    <message>
        <source>Grid (--grid): give the values to try for %1, as in window=24,48.</source>
        <translation>网格（--grid）：请给出 %1 的候选值，如 window=24,48。</translation>
    </message>
    <message>
        <source>Grid (--grid): %1 is there twice. List all its values once.</source>
        <translation>网格（--grid）：%1 出现了两次。请一次列出它的全部取值。</translation>
    </message>
    <message>
        <source>Grid (--grid): it has more than %1 points. Try fewer values.</source>
        <translation>网格（--grid）：网格点超过 %1 个。请减少候选值。</translation>
    </message>
    <message>
        <source>Grid</source>
        <translation>网格</translation>
    </message>
    <message>
        <source>Search these options of train on the validation part, as in &quot;window=24,48; lstm-units=32|64,64&quot;.</source>
        <translation>在验证集上搜索 train 的这些选项，如 &quot;window=24,48; lstm-units=32|64,64&quot;。</translation>
    </message>
    <message>
        <source>Choose an option to search (--grid), and the values to try.</source>
        <translation>请选择要搜索的选项（--grid）及其候选值。</translation>
    </message>
    <message>
        <source>Models</source>
        <translation>模型</translation>
    </message>
    <message>
        <source>Models such as ridge, lstm or vmd-bigru-mtl, and the sets default, baselines, table-1, table-3, table-5 and all.</source>
        <translation>模型（如 ridge、lstm、vmd-bigru-mtl）或模型组（default、baselines、table-1、table-3、table-5、all）。</translation>
    </message>
    <message>
        <source>Folds</source>
        <translation>折数</translation>
    </message>
    <message>
        <source>The periods of a backtest. Each model is trained again before each.</source>
        <translation>回测的时段数。每个时段之前都重新训练各模型。</translation>
    </message>
    <message>
        <source>A model such as paper, vmd-ridge or vmd-bigru-mtl.</source>
        <translation>一个模型，如 paper、vmd-ridge 或 vmd-bigru-mtl。</translation>
    </message>
    <message>
        <source>The table&apos;s %1 rows are too few for %2 folds of at least %3 steps. Use fewer folds (--folds), or import more readings.</source>
        <translation>表格只有 %1 行，不足以分成 %2 折、每折至少 %3 步。请减少折数（--folds），或导入更多读数。</translation>
    </message>
    <message>
        <source>No load has a measured, unflagged reading from %1 to %2, so there is nothing to score. Start the test at another time (--test-from).</source>
        <translation>%1 至 %2 之间，各负荷都没有未被标记的实测读数，无法评分。请另选测试起始时间（--test-from）。</translation>
    </message>
    <message>
        <source>It forecast other readings than the rest, so it cannot be ranked with them.</source>
        <translation>它预测的读数与其他模型不同，无法一同排名。</translation>
    </message>
    <message>
        <source>It lacks a finite forecast for some of the %1 readings of &quot;%2&quot;, so it cannot be ranked with the rest.</source>
        <translation>“%2”的 %1 个读数中，它对部分读数没有给出有限的预测值，无法与其他模型一同排名。</translation>
    </message>
    <message>
        <source>Training has no option &quot;%1&quot;. See: wattbench-cli train --help</source>
        <translation>训练没有选项“%1”。参见：wattbench-cli train --help</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a date. Write the date range like 2021-03-01 or 2021-03-01 14:00.</source>
        <translation>“%1”不是日期。日期范围请写成 2021-03-01 或 2021-03-01 14:00。</translation>
    </message>
    <message>
        <source>The date range holds no readings. Choose dates from %1 to %2, the earlier first.</source>
        <translation>该日期范围内没有读数。请在 %1 至 %2 之间选择日期，较早的在前。</translation>
    </message>
    <message>
        <source>%1 has no trusted reading in the date range.</source>
        <translation>%1 在该日期范围内没有可信读数。</translation>
    </message>
    <message>
        <source>No day of %1 could be judged for unusual use. That takes a day with its weather and four fifths of its readings, and %2 such days in all.</source>
        <translation>无法判断 %1 的任何一天是否用能异常。这要求当天有气象数据和五分之四的读数，且这样的日子共有 %2 天。</translation>
    </message>
    <message>
        <source>From</source>
        <translation>起始</translation>
    </message>
    <message>
        <source>The first date to explore, such as 2021-03-01.</source>
        <translation>探索的起始日期，如 2021-03-01。</translation>
    </message>
    <message>
        <source>First reading</source>
        <translation>第一个读数</translation>
    </message>
    <message>
        <source>To</source>
        <translation>截止</translation>
    </message>
    <message>
        <source>The last date to explore, such as 2021-03-31.</source>
        <translation>探索的截止日期，如 2021-03-31。</translation>
    </message>
    <message>
        <source>Last reading</source>
        <translation>最后一个读数</translation>
    </message>
    <message>
        <source>Least score</source>
        <translation>最低得分</translation>
    </message>
    <message>
        <source>A day is unusual if it strays this many times as far as ordinary days do.</source>
        <translation>某天的偏差达到平常日偏差的这么多倍，即为异常日。</translation>
    </message>
    <message>
        <source>Least excess</source>
        <translation>最小偏差</translation>
    </message>
    <message>
        <source>A day is unusual only if it strays by this share of the load&apos;s typical day.</source>
        <translation>偏差达到该负荷典型日用量的这一比例，才算异常日。</translation>
    </message>
    <message>
        <source>%</source>
        <translation>%</translation>
    </message>
    <message>
        <source>Exploring needs readings at a regular step of at most one day. Give the table a time column and such a step when importing it.</source>
        <translation>探索需要步长固定且不超过一天的读数。请在导入时为表格指定时间列和这样的步长。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; has no measured, unflagged reading in the test part, so it has no score.</source>
        <translation>“%1”在测试集中没有未被标记的实测读数，因此没有评分。</translation>
    </message>
    <message>
        <source>The MAPE of &quot;%1&quot; leaves out %2 of %3 scored readings, which are zero.</source>
        <translation>“%1”的 %3 个评分读数中有 %2 个为零，未计入 MAPE。</translation>
    </message>
    <message>
        <source>The model was trained on readings up to %1, and this file has none later, so nothing is scored.</source>
        <translation>模型的训练数据截至 %1，此文件没有更晚的读数，因此无法评分。</translation>
    </message>
    <message>
        <source>Scored with observed weather, as if each temperature forecast had been perfect.</source>
        <translation>评分使用了实测气象，相当于假定每次气温预报都完全准确。</translation>
    </message>
    <message>
        <source>The %1 part has %2 windows of %3 steps without a long gap in any load or weather input, and needs %4. Import more readings, leave out the columns with gaps, or shorten the window (--window).</source>
        <translation>%1集中，各负荷和气象输入均无长缺口的 %3 步窗口只有 %2 个，至少需要 %4 个。请导入更多读数、排除有缺口的列，或缩短窗口（--window）。</translation>
    </message>
    <message>
        <source>Load &quot;%1&quot; has too few usable readings in the %2 part. Leave it out, or start the test at another time (--test-from).</source>
        <translation>负荷“%1”在%2集中的可用读数太少。请排除该负荷，或另选测试起始时间（--test-from）。</translation>
    </message>
    <message>
        <source>Steps ahead (--horizon): %1 is more than the %2 rows of the validation part. Forecast fewer steps, or import more readings.</source>
        <translation>提前步数（--horizon）：%1 超过了验证集的 %2 行。请减少预测步数，或导入更多读数。</translation>
    </message>
    <message>
        <source>training</source>
        <translation>训练</translation>
    </message>
    <message>
        <source>validation</source>
        <translation>验证</translation>
    </message>
    <message>
        <source>Training diverged, so earlier weights were kept. Try a lower learning rate.</source>
        <translation>训练发散，已保留此前的权重。请尝试降低学习率。</translation>
    </message>
    <message>
        <source>The model was trained on readings every %1. Import the file at that step.</source>
        <translation>模型是用间隔 %1的读数训练的。请按该步长导入文件。</translation>
    </message>
    <message>
        <source>Column &quot;%1&quot; is in %2, but the model was trained on %3. Convert it on import.</source>
        <translation>列“%1”的单位是 %2，而模型训练时用的是 %3。请在导入时换算。</translation>
    </message>
    <message>
        <source>The model reads day types from &quot;%1&quot;. Give that column the role Day type.</source>
        <translation>模型从“%1”读取日类型。请把该列的角色设为“日类型”。</translation>
    </message>
    <message>
        <source>Wattbench model</source>
        <translation>Wattbench 模型</translation>
    </message>
    <message>
        <source>Cannot open the model %1. %2</source>
        <translation>无法打开模型 %1。%2</translation>
    </message>
    <message>
        <source>Auto</source>
        <translation>自动</translation>
    </message>
    <message>
        <source>Paper&apos;s network, anchored</source>
        <translation>论文网络（锚定输入）</translation>
    </message>
    <message>
        <source>Paper&apos;s network, as published</source>
        <translation>论文网络（论文原版）</translation>
    </message>
    <message>
        <source>LSTM</source>
        <translation>LSTM</translation>
    </message>
    <message>
        <source>BiLSTM</source>
        <translation>BiLSTM</translation>
    </message>
    <message>
        <source>TPA-BiLSTM</source>
        <translation>TPA-BiLSTM</translation>
    </message>
    <message>
        <source>TCN-TPA-BiLSTM</source>
        <translation>TCN-TPA-BiLSTM</translation>
    </message>
    <message>
        <source>BiGRU</source>
        <translation>BiGRU</translation>
    </message>
    <message>
        <source>TCN</source>
        <translation>TCN</translation>
    </message>
    <message>
        <source>TCN-TPA-BiGRU</source>
        <translation>TCN-TPA-BiGRU</translation>
    </message>
    <message>
        <source>CNN-BiLSTM</source>
        <translation>CNN-BiLSTM</translation>
    </message>
    <message>
        <source>TCN-BiLSTM, self-attention</source>
        <translation>TCN-BiLSTM（自注意力）</translation>
    </message>
    <message>
        <source>Transformer</source>
        <translation>Transformer</translation>
    </message>
    <message>
        <source>iTransformer</source>
        <translation>iTransformer</translation>
    </message>
    <message>
        <source>Informer</source>
        <translation>Informer</translation>
    </message>
    <message>
        <source>Autoformer</source>
        <translation>Autoformer</translation>
    </message>
    <message>
        <source>GCN-BiLSTM</source>
        <translation>GCN-BiLSTM</translation>
    </message>
    <message>
        <source>Deep belief network</source>
        <translation>深度信念网络</translation>
    </message>
    <message>
        <source>SVR</source>
        <translation>SVR</translation>
    </message>
    <message>
        <source>Random forest</source>
        <translation>随机森林</translation>
    </message>
    <message>
        <source>XGBoost</source>
        <translation>XGBoost</translation>
    </message>
    <message>
        <source>Ridge</source>
        <translation>岭回归</translation>
    </message>
    <message>
        <source>Seasonal naive</source>
        <translation>季节朴素法</translation>
    </message>
    <message>
        <source>Persistence</source>
        <translation>持续法</translation>
    </message>
    <message>
        <source>This version of Wattbench has no model &quot;%1&quot;.</source>
        <translation>此版本的 Wattbench 没有模型“%1”。</translation>
    </message>
    <message>
        <source>There are %1 TCN kernels (--kernels) but %2 dilations (--dilations). Give one of each per block.</source>
        <translation>TCN 卷积核（--kernels）有 %1 个，膨胀系数（--dilations）却有 %2 个。请为每个残差块各给出一个。</translation>
    </message>
    <message>
        <source>The network needs 1 to %1 TCN blocks (--kernels) and 1 to %1 recurrent layers (--lstm-units).</source>
        <translation>网络需要 1 至 %1 个 TCN 残差块（--kernels）和 1 至 %1 个循环层（--lstm-units）。</translation>
    </message>
    <message>
        <source>Training diverged: the loss is not a number. Lower the learning rate (--learning-rate), or clean wild values first.</source>
        <translation>训练发散：损失不是有效数字。请降低学习率（--learning-rate），或先清洗异常值。</translation>
    </message>
    <message>
        <source>Give both tomorrow&apos;s high (--high) and a low (--low) that is not above it.</source>
        <translation>请同时给出明日最高气温（--high）和不高于它的最低气温（--low）。</translation>
    </message>
    <message>
        <source>%1 needs a time column and a temperature column, such as &quot;%2&quot;.</source>
        <translation>%1 需要一个时间列和一个温度列，如“%2”。</translation>
    </message>
    <message>
        <source>For a model trained with a weather forecast, in the unit of its temperature column.</source>
        <translation>用于带天气预报训练的模型，单位与其温度列相同。</translation>
    </message>
    <message>
        <source>Tomorrow&apos;s high</source>
        <translation>明日最高气温</translation>
    </message>
    <message>
        <source>Not given</source>
        <translation>未给出</translation>
    </message>
    <message>
        <source>Tomorrow&apos;s low</source>
        <translation>明日最低气温</translation>
    </message>
    <message>
        <source>Column &quot;%1&quot; has no usable reading in the training part. Leave it out.</source>
        <translation>列“%1”在训练集中没有可用读数。请排除该列。</translation>
    </message>
    <message>
        <source>Loss weights (--loss-weights): give one for each of the %1 loads, not all zero.</source>
        <translation>损失权重（--loss-weights）：请为 %1 个负荷各给出一个权重，且不能全为零。</translation>
    </message>
    <message>
        <source>A temperature forecast (--future-weather) needs past temperatures to learn from. Give the outdoor temperature&apos;s column the role Weather.</source>
        <translation>使用气温预报（--future-weather）需要历史气温供模型学习。请把室外温度列的角色设为“气象”。</translation>
    </message>
    <message>
        <source>The model&apos;s loads have no readings in this file.</source>
        <translation>此文件中没有模型所需负荷的读数。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; has had no usable reading for weeks, so it has no forecast.</source>
        <translation>“%1”已连续数周没有可用读数，因此没有预测。</translation>
    </message>
    <message>
        <source>That would be more than %1 million forecasts. Start the test later (--test-from).</source>
        <translation>这将产生超过 %1 百万个预测值。请推后测试起始时间（--test-from）。</translation>
    </message>
    <message>
        <source>%1 of the %2 coming steps have no temperature forecast, so the day before stands in. Give tomorrow&apos;s high and low, or a forecast file.</source>
        <translation>未来 %2 步中有 %1 步没有气温预报，已用前一天的气温代替。请给出明日最高和最低气温，或提供预报文件。</translation>
    </message>
    <message>
        <source>The weather forecast was not used: this model was trained without one (--future-weather).</source>
        <translation>未使用天气预报：此模型训练时没有用到预报（--future-weather）。</translation>
    </message>
    <message>
        <source>This model learnt from inputs that held future data, which the steps after the last reading lack. For real forecasts, train under the causal protocol.</source>
        <translation>此模型是从含有未来数据的输入中学习的，而最后一个读数之后并没有这样的数据。要做真正的预测，请按因果方案训练。</translation>
    </message>
    <message>
        <source>Load &quot;%1&quot; has no usable reading %2 steps ahead. Forecast fewer steps (--horizon).</source>
        <translation>负荷“%1”在提前 %2 步处没有可用读数。请减少预测步数（--horizon）。</translation>
    </message>
    <message>
        <source>The samples would take more than %1 GiB. Use fewer samples (--most-samples), a shorter window (--window) or fewer loads.</source>
        <translation>样本将占用超过 %1 GiB 的内存。请减少样本数（--most-samples）、缩短窗口（--window）或减少负荷。</translation>
    </message>
    <message>
        <source>Test from (--test-from): &quot;%1&quot; is not a time. Write it as 2021-12-01 or 2021-12-01 06:00.</source>
        <translation>测试起始时间（--test-from）：“%1”不是时间。请写成 2021-12-01 或 2021-12-01 06:00。</translation>
    </message>
    <message>
        <source>Test from (--test-from): %1 leaves nothing to train on or to test. Choose a time after %2 and up to %3.</source>
        <translation>测试起始时间（--test-from）：取 %1 将没有数据可供训练或测试。请选择晚于 %2 且不晚于 %3 的时间。</translation>
    </message>
    <message>
        <source>Causal</source>
        <translation>因果方案</translation>
    </message>
    <message>
        <source>Paper&apos;s (uses future data)</source>
        <translation>论文方案（使用未来数据）</translation>
    </message>
    <message>
        <source>Protocol</source>
        <translation>评估方案</translation>
    </message>
    <message>
        <source>Causal forecasts use only readings up to their origin. The paper cleans and decomposes the whole series and shuffles it, which flatters every figure.</source>
        <translation>因果预测只使用预测起点及之前的读数。论文对整条序列做清洗和分解后再随机打乱，会使各项指标都虚高。</translation>
    </message>
    <message>
        <source>Test from</source>
        <translation>测试起始时间</translation>
    </message>
    <message>
        <source>The first time of the test part, such as 2021-12-01.</source>
        <translation>测试集的第一个时间，如 2021-12-01。</translation>
    </message>
    <message>
        <source>Last tenth</source>
        <translation>最后十分之一</translation>
    </message>
    <message>
        <source>The table has no times. Mark its time column, or give a start and a step.</source>
        <translation>表格中没有时间。请指定时间列，或给出起始时间和步长。</translation>
    </message>
    <message>
        <source>The table has %1 rows, too few to split into training, validation and test parts. Import at least a few weeks of readings.</source>
        <translation>表格只有 %1 行，不足以划分训练集、验证集和测试集。请至少导入几周的读数。</translation>
    </message>
    <message>
        <source>Uses future data: under the paper&apos;s protocol the inputs already hold the answers, so no real forecast can be this good.</source>
        <translation>使用了未来数据：按论文方案，输入中已经包含答案，真正的预测达不到这样的精度。</translation>
    </message>
    <message>
        <source>Model&apos;s own</source>
        <translation>模型默认值</translation>
    </message>
    <message>
        <source>Absolute error</source>
        <translation>绝对误差</translation>
    </message>
    <message>
        <source>Squared error</source>
        <translation>平方误差</translation>
    </message>
    <message>
        <source>Anchored</source>
        <translation>锚定</translation>
    </message>
    <message>
        <source>As published</source>
        <translation>同论文</translation>
    </message>
    <message>
        <source>Trees</source>
        <translation>树的数量</translation>
    </message>
    <message>
        <source>Of the random forest, or of XGBoost.</source>
        <translation>用于随机森林或 XGBoost。</translation>
    </message>
    <message>
        <source>Tree depth</source>
        <translation>树的深度</translation>
    </message>
    <message>
        <source>The most splits from a tree&apos;s root to a leaf.</source>
        <translation>从树根到叶节点的最多分裂次数。</translation>
    </message>
    <message>
        <source>Ridge penalty</source>
        <translation>岭回归惩罚系数</translation>
    </message>
    <message>
        <source>Per sample, on standardised inputs.</source>
        <translation>按每个样本计，作用于标准化后的输入。</translation>
    </message>
    <message>
        <source>SVR cost</source>
        <translation>SVR 惩罚系数</translation>
    </message>
    <message>
        <source>The weight of errors against smoothness.</source>
        <translation>误差相对于平滑度的权重。</translation>
    </message>
    <message>
        <source>TCN kernels</source>
        <translation>TCN 卷积核</translation>
    </message>
    <message>
        <source>The kernel size of each residual block.</source>
        <translation>各残差块的卷积核大小。</translation>
    </message>
    <message>
        <source>TCN dilations</source>
        <translation>TCN 膨胀系数</translation>
    </message>
    <message>
        <source>The dilation of each residual block.</source>
        <translation>各残差块的膨胀系数。</translation>
    </message>
    <message>
        <source>TCN channels</source>
        <translation>TCN 通道数</translation>
    </message>
    <message>
        <source>The width of every convolution.</source>
        <translation>每个卷积层的宽度。</translation>
    </message>
    <message>
        <source>LSTM or GRU units</source>
        <translation>LSTM/GRU 单元数</translation>
    </message>
    <message>
        <source>The units of each layer, in each direction.</source>
        <translation>每层每个方向的神经元个数。</translation>
    </message>
    <message>
        <source>TPA filters</source>
        <translation>TPA 卷积核数</translation>
    </message>
    <message>
        <source>The filters of the temporal pattern attention.</source>
        <translation>时间模式注意力的卷积核个数。</translation>
    </message>
    <message>
        <source>The share of convolution and Transformer outputs dropped in training.</source>
        <translation>训练时卷积层和 Transformer 的输出被随机失活的比例。</translation>
    </message>
    <message>
        <source>CNN kernels</source>
        <translation>CNN 卷积核</translation>
    </message>
    <message>
        <source>The kernel size of each convolution of CNN-BiLSTM.</source>
        <translation>CNN-BiLSTM 中各卷积层的卷积核大小。</translation>
    </message>
    <message>
        <source>Graph features</source>
        <translation>图特征数</translation>
    </message>
    <message>
        <source>The features of each input channel in GCN-BiLSTM.</source>
        <translation>GCN-BiLSTM 中每个输入通道的特征数。</translation>
    </message>
    <message>
        <source>Token width</source>
        <translation>嵌入维度</translation>
    </message>
    <message>
        <source>The model dimension of the four Transformers.</source>
        <translation>四种 Transformer 的模型维度。</translation>
    </message>
    <message>
        <source>Attention heads</source>
        <translation>注意力头数</translation>
    </message>
    <message>
        <source>Of self-attention. They share its width.</source>
        <translation>自注意力的头数，各头均分其宽度。</translation>
    </message>
    <message>
        <source>Feed-forward units</source>
        <translation>前馈单元数</translation>
    </message>
    <message>
        <source>The hidden units of each Transformer layer.</source>
        <translation>每个 Transformer 层的隐含神经元个数。</translation>
    </message>
    <message>
        <source>Encoder layers</source>
        <translation>编码器层数</translation>
    </message>
    <message>
        <source>Of the four Transformers.</source>
        <translation>用于四种 Transformer。</translation>
    </message>
    <message>
        <source>Decoder layers</source>
        <translation>解码器层数</translation>
    </message>
    <message>
        <source>Of Transformer, Informer and Autoformer.</source>
        <translation>用于 Transformer、Informer 和 Autoformer。</translation>
    </message>
    <message>
        <source>Attention factor</source>
        <translation>注意力因子</translation>
    </message>
    <message>
        <source>Times the logarithm of the window: the queries that Informer keeps, and the delays that Autoformer does.</source>
        <translation>乘以窗口长度的对数，即为 Informer 保留的查询数和 Autoformer 保留的时延数。</translation>
    </message>
    <message>
        <source>Trend average</source>
        <translation>趋势平均长度</translation>
    </message>
    <message>
        <source>The length of Autoformer&apos;s moving average.</source>
        <translation>Autoformer 滑动平均的长度。</translation>
    </message>
    <message>
        <source>steps</source>
        <translation>步</translation>
    </message>
    <message>
        <source>Auto corrects ridge with the paper&apos;s network and XGBoost, weighed by validation errors.</source>
        <translation>“自动”模型用论文网络和 XGBoost 修正岭回归，并按验证误差加权。</translation>
    </message>
    <message>
        <source>Steps ahead</source>
        <translation>提前步数</translation>
    </message>
    <message>
        <source>Every lead from 1 to this is predicted and scored.</source>
        <translation>从提前 1 步到该步数，每一步都预测并评分。</translation>
    </message>
    <message>
        <source>Epochs</source>
        <translation>训练轮数</translation>
    </message>
    <message>
        <source>The most passes over the training samples.</source>
        <translation>遍历训练样本的最多次数。</translation>
    </message>
    <message>
        <source>Early stopping</source>
        <translation>早停</translation>
    </message>
    <message>
        <source>Stop after this many epochs without a better validation loss; 0 never stops early.</source>
        <translation>验证损失连续这么多轮没有改善即停止；0 表示不早停。</translation>
    </message>
    <message>
        <source>epochs</source>
        <translation>轮</translation>
    </message>
    <message>
        <source>Use a temperature forecast</source>
        <translation>使用气温预报</translation>
    </message>
    <message>
        <source>The model reads the coming temperatures, which you then supply for each forecast. It is trained and scored with the observed ones, which flatters it.</source>
        <translation>模型将读取未来气温，此后每次预测都需要提供。训练和评分用的是实测气温，因此结果偏乐观。</translation>
    </message>
    <message>
        <source>Multi-task: one network for all loads</source>
        <translation>多任务学习：各负荷共用一个网络</translation>
    </message>
    <message>
        <source>Otherwise each load has its own network.</source>
        <translation>否则每个负荷各用一个网络。</translation>
    </message>
    <message>
        <source>Use VMD modes as inputs</source>
        <translation>以 VMD 模态作为输入</translation>
    </message>
    <message>
        <source>Each load&apos;s modes, with the K and alpha of Decompose.</source>
        <translation>各负荷的模态，采用“分解”页的 K 和 alpha。</translation>
    </message>
    <message>
        <source>Use the calendar as input</source>
        <translation>以日历信息作为输入</translation>
    </message>
    <message>
        <source>The time of day, the weekday and the day type.</source>
        <translation>一天中的时刻、星期和日类型。</translation>
    </message>
    <message>
        <source>Inputs</source>
        <translation>输入方式</translation>
    </message>
    <message>
        <source>Anchored inputs are relative to the last reading. As published, they are min-max scaled levels, which fail on an unseen season. Most models take them anchored, and as published under the paper&apos;s protocol.</source>
        <translation>锚定输入以最后一个读数为基准。论文用的是极差归一化后的水平值，遇到未见过的季节就会失效。多数模型使用锚定输入，在论文方案下则与论文相同。</translation>
    </message>
    <message>
        <source>Take in the latest rows</source>
        <translation>纳入最新数据</translation>
    </message>
    <message>
        <source>With anchored inputs under the causal protocol: learn from the validation part before the test, and from every row after it.</source>
        <translation>适用于因果方案下的锚定输入：测试前也从验证集学习，测试后再从全部数据学习。</translation>
    </message>
    <message>
        <source>VMD window</source>
        <translation>VMD 窗口</translation>
    </message>
    <message>
        <source>Under the causal protocol, the trailing steps that are decomposed at each origin.</source>
        <translation>因果方案下，在每个预测起点分解最近多少步。</translation>
    </message>
    <message>
        <source>7 windows</source>
        <translation>窗口的 7 倍</translation>
    </message>
    <message>
        <source>VMD iterations</source>
        <translation>VMD 迭代次数</translation>
    </message>
    <message>
        <source>The most iterations on each trailing window.</source>
        <translation>每个滑动窗口的最大迭代次数。</translation>
    </message>
    <message>
        <source>Loss</source>
        <translation>损失</translation>
    </message>
    <message>
        <source>The error that training minimises.</source>
        <translation>训练要最小化的误差。</translation>
    </message>
    <message>
        <source>Loss weights</source>
        <translation>损失权重</translation>
    </message>
    <message>
        <source>One per load. Three loads get 0.4, 0.3 and 0.3; any other number, equal weights.</source>
        <translation>每个负荷一个。三个负荷时取 0.4、0.3 和 0.3，其他情况取等权重。</translation>
    </message>
    <message>
        <source>Automatic</source>
        <translation>自动</translation>
    </message>
    <message>
        <source>Batch size</source>
        <translation>批大小</translation>
    </message>
    <message>
        <source>The samples of one training step.</source>
        <translation>每个训练步所用的样本数。</translation>
    </message>
    <message>
        <source>Learning rate</source>
        <translation>学习率</translation>
    </message>
    <message>
        <source>Adam&apos;s first rate; it falls along a cosine.</source>
        <translation>Adam 的初始学习率，此后按余弦曲线下降。</translation>
    </message>
    <message>
        <source>Weight decay</source>
        <translation>权重衰减</translation>
    </message>
    <message>
        <source>Pulls the weights toward zero, as in AdamW.</source>
        <translation>使权重向零收缩，同 AdamW。</translation>
    </message>
    <message>
        <source>Averaging</source>
        <translation>权重平均</translation>
    </message>
    <message>
        <source>Keep a moving average of the weights over about this many epochs; 0 keeps none.</source>
        <translation>对约这么多轮的权重取滑动平均；0 表示不平均。</translation>
    </message>
    <message>
        <source>Most samples</source>
        <translation>最大样本数</translation>
    </message>
    <message>
        <source>A longer training part is represented by this many samples, drawn at random.</source>
        <translation>训练集更长时，随机抽取这么多个样本来代表它。</translation>
    </message>
    <message>
        <source>The share of readings that the band should cover.</source>
        <translation>预测区间应覆盖的读数比例。</translation>
    </message>
    <message>
        <source>%1 is merely %2 rescaled, so it is not ranked. A model that reads it is given the answer.</source>
        <translation>%1 只是 %2 的换算值，因此不参与排序。模型读取它就等于提前得知答案。</translation>
    </message>
    <message>
        <source>The trees in each forest.</source>
        <translation>每个森林中树的数量。</translation>
    </message>
    <message>
        <source>By the rows</source>
        <translation>按行数确定</translation>
    </message>
    <message>
        <source>Seeds</source>
        <translation>种子数</translation>
    </message>
    <message>
        <source>A forest is grown for each; their range is a bar&apos;s spread.</source>
        <translation>每个种子生成一个森林，其结果的范围即条形上的误差线。</translation>
    </message>
    <message>
        <source>Permutation</source>
        <translation>置换</translation>
    </message>
    <message>
        <source>Impurity</source>
        <translation>不纯度</translation>
    </message>
    <message>
        <source>Rank by</source>
        <translation>排序依据</translation>
    </message>
    <message>
        <source>The importance that sorts and selects.</source>
        <translation>用于排序和筛选的重要性指标。</translation>
    </message>
    <message>
        <source>Cut-off</source>
        <translation>筛选阈值</translation>
    </message>
    <message>
        <source>Variables above this importance are selected.</source>
        <translation>重要性高于该值的变量将被选用。</translation>
    </message>
    <message>
        <source>Variables selected whatever their importance.</source>
        <translation>无论重要性如何都选用的变量。</translation>
    </message>
    <message>
        <source>Drop</source>
        <translation>剔除</translation>
    </message>
    <message>
        <source>Variables left out whatever their importance.</source>
        <translation>无论重要性如何都排除的变量。</translation>
    </message>
    <message>
        <source>Importance needs at least %1 training rows of %2, and there are %3.</source>
        <translation>计算重要性至少需要 %1 行 %2 的训练数据，现有 %3 行。</translation>
    </message>
    <message>
        <source>%1 never changes, so nothing can explain it.</source>
        <translation>%1 始终不变，无从解释。</translation>
    </message>
    <message>
        <source>For loads: how far ahead lies the change that is explained.</source>
        <translation>用于负荷：要解释的是提前多少步的变化量。</translation>
    </message>
    <message>
        <source>Calendar</source>
        <translation>日历</translation>
    </message>
    <message>
        <source>%1 is not ranked: its training part has %2 pairs of readings %3 apart, and importance needs %4.</source>
        <translation>%1 未参与排序：其训练集中相隔 %3的读数只有 %2 对，计算重要性需要 %4 对。</translation>
    </message>
    <message>
        <source>%1: the event &quot;%2&quot; repeats or has no date. List each of its dates.</source>
        <translation>%1：事件“%2”是重复事件或没有日期。请逐一列出它的日期。</translation>
    </message>
    <message>
        <source>%1, line %2: there is no date. Write it as 2021-12-24.</source>
        <translation>%1 第 %2 行：没有日期。请写成 2021-12-24。</translation>
    </message>
    <message>
        <source>%1, line %2: a date is impossible, or the period ends before it starts.</source>
        <translation>%1 第 %2 行：日期不存在，或时段的结束早于开始。</translation>
    </message>
    <message>
        <source>%1: the dates could have the day or the month first. Write them as 2021-12-24.</source>
        <translation>%1：无法判断日期是日在前还是月在前。请写成 2021-12-24。</translation>
    </message>
    <message>
        <source>%1 holds no dates. List one holiday or term a line, such as 2021-12-24.</source>
        <translation>%1 中没有日期。请每行列出一个节假日或学期，如 2021-12-24。</translation>
    </message>
    <message>
        <source>There is no column &quot;%1&quot;.</source>
        <translation>没有列“%1”。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is no series of numbers. %2</source>
        <translation>“%1”不是数值序列。%2</translation>
    </message>
    <message>
        <source>%1: %2 The columns are: %3.</source>
        <translation>%1：%2现有的列：%3。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is in %2, which does not convert to &quot;%3&quot; here. Choose one of: %4.</source>
        <translation>“%1”的单位是 %2，此处无法换算为“%3”。可选：%4。</translation>
    </message>
    <message>
        <source>As chosen.</source>
        <translation>手动指定。</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1 (%2)</translation>
    </message>
    <message>
        <source>The dates on lines %1 and %2 have day and month in different orders. Export them as year-month-day, or choose one and lose the others.</source>
        <translation>第 %1 行和第 %2 行的日期中，日和月的顺序不同。请按年-月-日重新导出，或选定一种顺序并舍弃其余的行。</translation>
    </message>
    <message>
        <source>The dates may have the day first or the month first, as on line %1: &quot;%2&quot;.</source>
        <translation>日期可能是日在前，也可能是月在前，如第 %1 行：“%2”。</translation>
    </message>
    <message>
        <source>%1 must be a year from %2 to %3.</source>
        <translation>%1 须是 %2 至 %3 之间的年份。</translation>
    </message>
    <message>
        <source>Read as a typical year: every month is put in %1. To keep the years as written, use %2 0.</source>
        <translation>已按典型年读取：各月都归入 %1 年。如要保留原有年份，请使用 %2 0。</translation>
    </message>
    <message>
        <source>Midnight has the date of the day that it ends, so it is read as 24:00.</source>
        <translation>午夜标的是它所结束那一天的日期，因此按 24:00 读取。</translation>
    </message>
    <message>
        <source>The time is far outside the rest, %1 to %2, so the row is skipped. Check its year.</source>
        <translation>该时间远在其余时间（%1 至 %2）之外，已跳过此行。请检查年份。</translation>
    </message>
    <message>
        <source>Weekend or holiday</source>
        <translation>周末或节假日</translation>
    </message>
    <message>
        <source>As in the calendar</source>
        <translation>同日历</translation>
    </message>
    <message>
        <source>&quot;%1&quot; cannot hold day types: that needs times, and at most %2 different values.</source>
        <translation>“%1”不能作为日类型：这要求表格有时间，且该列最多有 %2 种取值。</translation>
    </message>
    <message>
        <source>The file is not text, or its encoding cannot be told.</source>
        <translation>文件不是文本，或无法判断其编码。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a known encoding.</source>
        <translation>“%1”不是已知的编码。</translation>
    </message>
    <message>
        <source>Western</source>
        <translation>西欧</translation>
    </message>
    <message>
        <source>Chinese</source>
        <translation>中文</translation>
    </message>
    <message>
        <source>The file is not CSV, xlsx, EPW or Green Button XML, unless it is UTF-16 text.</source>
        <translation>文件不是 CSV、xlsx、EPW 或 Green Button XML，除非它是 UTF-16 文本。</translation>
    </message>
    <message>
        <source>This is an old or password-protected workbook. Save it as xlsx without a password, or as CSV.</source>
        <translation>这是旧格式或有密码保护的工作簿。请另存为不带密码的 xlsx 或 CSV。</translation>
    </message>
    <message>
        <source>Compressed, PDF and JSON files cannot be read. Use CSV, xlsx, EPW or Green Button XML.</source>
        <translation>无法读取压缩文件、PDF 和 JSON。请使用 CSV、xlsx、EPW 或 Green Button XML。</translation>
    </message>
    <message>
        <source>The reading that ends on line %1 has no valid start. Download the file again.</source>
        <translation>止于第 %1 行的读数没有有效的起始时间。请重新下载文件。</translation>
    </message>
    <message>
        <source>The XML is broken on line %1: %2 Download the file again.</source>
        <translation>XML 在第 %1 行损坏：%2 请重新下载文件。</translation>
    </message>
    <message>
        <source>The file is XML or HTML without Green Button readings. Save it as CSV or xlsx.</source>
        <translation>文件是 XML 或 HTML，但不含 Green Button 读数。请另存为 CSV 或 xlsx。</translation>
    </message>
    <message>
        <source>Lines %1 repeat the times of other lines with other values. If the times lack the hour or AM and PM, export them again; if the rows are of several meters, name the meters&apos; column with %2; to read the rows without times, use %3 none.</source>
        <translation>第 %1 行的时间与其他行重复，数值却不同。如果时间缺少小时或上下午标记，请重新导出；如果各行分属多个表计，请用 %2 指定表计列；如要不带时间读取，请使用 %3 none。</translation>
    </message>
    <message>
        <source>Repeats the time of another line, and is merged with it.</source>
        <translation>时间与另一行重复，已合并。</translation>
    </message>
    <message>
        <source>Repeats the time of an earlier line with other values; the earlier are kept.</source>
        <translation>时间与前面的行重复但数值不同，已保留前面的值。</translation>
    </message>
    <message>
        <source>Between the steps of %1. Energy is added to the next step; other readings are used only if that step has none of its own.</source>
        <translation>不在 %1步长的整点上。能量计入下一步；其他读数仅在该步没有读数时使用。</translation>
    </message>
    <message>
        <source>An hour is skipped or repeated where daylight saving starts or ends in %1, so the times are read in that zone. If the site is in another, use %2.</source>
        <translation>在 %1 夏令时开始或结束处有一小时被跳过或重复，因此按该时区读取时间。如果现场在其他时区，请使用 %2。</translation>
    </message>
    <message>
        <source>Only one of this file and the first has times, so they cannot be combined. Give the other a start and a step.</source>
        <translation>此文件与第一个文件中只有一个带时间，无法合并。请为另一个给出起始时间和步长。</translation>
    </message>
    <message>
        <source>Files without times can be appended only if they have the same columns.</source>
        <translation>不带时间的文件只有列相同时才能追加。</translation>
    </message>
    <message>
        <source>The appended files have different steps, and are resampled to %1.</source>
        <translation>追加的文件步长不同，已重采样为 %1。</translation>
    </message>
    <message>
        <source>%1 readings of the appended files overlap and differ. Those of the earlier file are kept.</source>
        <translation>追加的文件中有 %1 个读数时间重叠且数值不同，已保留靠前文件中的读数。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; counts up, so each row holds its rise since the row before. Rows left blank by a reset: %2. To keep the count, use --registers none.</source>
        <translation>“%1”是累计示数，各行已换算为比上一行的增量。因示数复位而留空的行数：%2。如要保留累计值，请使用 --registers none。</translation>
    </message>
    <message>
        <source>From %1, &quot;%2&quot; has a reading only every %3, and the rows between are missing. For one step throughout, use --step %4min.</source>
        <translation>从 %1 起，“%2”每 %3才有一个读数，其间各行缺失。如要统一步长，请使用 --step %4min。</translation>
    </message>
    <message>
        <source>The daily cycle of &quot;%1&quot; looks %2 hours off, as if the times were not local.</source>
        <translation>“%1”的日周期似乎偏移了 %2 小时，时间可能不是当地时间。</translation>
    </message>
    <message>
        <source>Show times in %1</source>
        <translation>按 %1 显示时间</translation>
    </message>
    <message>
        <source>Shift by %1 h</source>
        <translation>平移 %1 小时</translation>
    </message>
    <message>
        <source>Its times, %1 to %2, give no reading for the other file&apos;s, %3 to %4. Choose files that cover the same time.</source>
        <translation>它的时间（%1 至 %2）与另一文件的时间（%3 至 %4）没有可对应的读数。请选择时间范围相同的文件。</translation>
    </message>
    <message>
        <source>Its times are in %1, and the other file names no zone, so that is taken to be on the same clock. If it is not, use --timezone.</source>
        <translation>它的时间属于 %1，另一文件未注明时区，因此视为同一时区。如果不是，请使用 --timezone。</translation>
    </message>
    <message>
        <source>A load with a longer step than the table&apos;s.</source>
        <translation>步长比表格更长的负荷。</translation>
    </message>
    <message>
        <source>A figure for %1 is not known until that time ends, so rows get the one before their own: %2. To match them, choose that time step.</source>
        <translation>时长为 %1的数据要到该时段结束才能得知，因此以下各列取上一时段的值：%2。如要一一对应，请选择该时间步长。</translation>
    </message>
    <message>
        <source>Derived from temperature and humidity.</source>
        <translation>由温度和湿度推算。</translation>
    </message>
    <message>
        <source>There is no file to read. Open one.</source>
        <translation>没有可读取的文件。请打开一个文件。</translation>
    </message>
    <message>
        <source>The clipboard holds no text. Copy the cells, with their headers, from your spreadsheet.</source>
        <translation>剪贴板中没有文本。请从电子表格中连同表头一起复制单元格。</translation>
    </message>
    <message>
        <source>Pasted table</source>
        <translation>粘贴的表格</translation>
    </message>
    <message>
        <source>Comma</source>
        <translation>逗号</translation>
    </message>
    <message>
        <source>Semicolon</source>
        <translation>分号</translation>
    </message>
    <message>
        <source>Tab</source>
        <translation>制表符</translation>
    </message>
    <message>
        <source>Vertical bar</source>
        <translation>竖线</translation>
    </message>
    <message>
        <source>Spaces</source>
        <translation>空格</translation>
    </message>
    <message>
        <source>Point</source>
        <translation>圆点</translation>
    </message>
    <message>
        <source>Day first</source>
        <translation>日在前</translation>
    </message>
    <message>
        <source>Month first</source>
        <translation>月在前</translation>
    </message>
    <message>
        <source>Year first</source>
        <translation>年在前</translation>
    </message>
    <message>
        <source>A column per series</source>
        <translation>每个序列一列</translation>
    </message>
    <message>
        <source>Time, meter, value</source>
        <translation>时间、表计、数值</translation>
    </message>
    <message>
        <source>A row per day</source>
        <translation>每天一行</translation>
    </message>
    <message>
        <source>A row per year</source>
        <translation>每年一行</translation>
    </message>
    <message>
        <source>A row per series</source>
        <translation>每个序列一行</translation>
    </message>
    <message>
        <source>Append rows</source>
        <translation>追加行</translation>
    </message>
    <message>
        <source>Join columns</source>
        <translation>合并列</translation>
    </message>
    <message>
        <source>Sheet</source>
        <translation>工作表</translation>
    </message>
    <message>
        <source>The sheet of a workbook, by name or number.</source>
        <translation>工作簿中的工作表，用名称或序号指定。</translation>
    </message>
    <message>
        <source>Time zone</source>
        <translation>时区</translation>
    </message>
    <message>
        <source>The zone of times that name none, such as America/Phoenix or UTC+08:00. Times that name a zone are converted to this one.</source>
        <translation>未注明时区的时间所属的时区，如 America/Phoenix 或 UTC+08:00。已注明时区的时间会换算到该时区。</translation>
    </message>
    <message>
        <source>Shift</source>
        <translation>时间平移</translation>
    </message>
    <message>
        <source>Hours to add to the file&apos;s times.</source>
        <translation>给文件中的时间加上的小时数。</translation>
    </message>
    <message>
        <source>Time step</source>
        <translation>时间步长</translation>
    </message>
    <message>
        <source>Such as 15min, 1h or 1day. A step longer than the file&apos;s resamples it: energy is summed, and the rest averaged. &quot;none&quot; keeps the rows at their own times.</source>
        <translation>如 15min、1h 或 1day。步长比文件的更长时会重采样：能量求和，其余取平均。“none”表示各行保持原有时间。</translation>
    </message>
    <message>
        <source>Date order</source>
        <translation>日期顺序</translation>
    </message>
    <message>
        <source>How to read a date such as 01/02/2024.</source>
        <translation>如何理解 01/02/2024 这样的日期。</translation>
    </message>
    <message>
        <source>Time columns</source>
        <translation>时间列</translation>
    </message>
    <message>
        <source>The columns that make up the time, or &quot;none&quot;.</source>
        <translation>构成时间的列，或“none”。</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>起始时间</translation>
    </message>
    <message>
        <source>For a file without times: the time of its first row, such as 2024-01-01 00:00. Give the time step too.</source>
        <translation>用于不带时间的文件：第一行的时间，如 2024-01-01 00:00。需同时给出时间步长。</translation>
    </message>
    <message>
        <source>From the file</source>
        <translation>取自文件</translation>
    </message>
    <message>
        <source>Shape</source>
        <translation>形式</translation>
    </message>
    <message>
        <source>How the readings are laid out.</source>
        <translation>读数的排列方式。</translation>
    </message>
    <message>
        <source>Meter columns</source>
        <translation>表计列</translation>
    </message>
    <message>
        <source>The columns that say which series a row belongs to, where there are several.</source>
        <translation>有多个序列时，用来说明各行属于哪个序列的列。</translation>
    </message>
    <message>
        <source>Header line</source>
        <translation>表头行</translation>
    </message>
    <message>
        <source>The line with the columns&apos; names; 0 if there is none.</source>
        <translation>列名所在的行；没有则填 0。</translation>
    </message>
    <message>
        <source>Separator</source>
        <translation>分隔符</translation>
    </message>
    <message>
        <source>What lies between the cells of a line.</source>
        <translation>一行中各单元格之间的字符。</translation>
    </message>
    <message>
        <source>Decimal mark</source>
        <translation>小数点符号</translation>
    </message>
    <message>
        <source>How to read a number such as 1,234.</source>
        <translation>如何理解 1,234 这样的数字。</translation>
    </message>
    <message>
        <source>Encoding</source>
        <translation>编码</translation>
    </message>
    <message>
        <source>Such as UTF-8, GB18030 or windows-1252.</source>
        <translation>如 UTF-8、GB18030 或 windows-1252。</translation>
    </message>
    <message>
        <source>Fill values</source>
        <translation>缺测值</translation>
    </message>
    <message>
        <source>Numbers that stand for a missing reading, such as -999, or &quot;none&quot;.</source>
        <translation>代表读数缺失的数字，如 -999；或“none”。</translation>
    </message>
    <message>
        <source>The year in which to put months that come from different years; 0 keeps the years as written.</source>
        <translation>把来自不同年份的各月归入哪一年；0 表示保留原有年份。</translation>
    </message>
    <message>
        <source>Loads</source>
        <translation>负荷</translation>
    </message>
    <message>
        <source>Exactly these columns are the loads, in this order.</source>
        <translation>仅以这些列作为负荷，并按此顺序排列。</translation>
    </message>
    <message>
        <source>Roles</source>
        <translation>角色</translation>
    </message>
    <message>
        <source>COLUMN=ROLE, where ROLE is time, load, weather, day-type or ignore.</source>
        <translation>列名=角色，角色可为 time、load、weather、day-type 或 ignore。</translation>
    </message>
    <message>
        <source>Units</source>
        <translation>单位</translation>
    </message>
    <message>
        <source>COLUMN=UNIT: the unit that the file&apos;s values are in.</source>
        <translation>列名=单位：文件中数值所用的单位。</translation>
    </message>
    <message>
        <source>Convert</source>
        <translation>换算</translation>
    </message>
    <message>
        <source>COLUMN=UNIT: the unit to convert to, such as CHWTON=kW.</source>
        <translation>列名=单位：要换算成的单位，如 CHWTON=kW。</translation>
    </message>
    <message>
        <source>Day types</source>
        <translation>日类型</translation>
    </message>
    <message>
        <source>VALUE=TYPE for the day-type column, where TYPE is working, weekend, holiday, break, off or calendar.</source>
        <translation>用于日类型列的“取值=类型”，类型可为 working、weekend、holiday、break、off 或 calendar。</translation>
    </message>
    <message>
        <source>Registers</source>
        <translation>累计示数</translation>
    </message>
    <message>
        <source>The columns that count up, to be turned into use per step, or &quot;none&quot;.</source>
        <translation>需换算为每步用量的累计示数列，或“none”。</translation>
    </message>
    <message>
        <source>Derive wet bulb and dew point</source>
        <translation>推算湿球温度和露点温度</translation>
    </message>
    <message>
        <source>Works them out from temperature and humidity where they are missing.</source>
        <translation>缺失时由温度和湿度推算。</translation>
    </message>
    <message>
        <source>Keep text columns as flags</source>
        <translation>将文本列保留为标志列</translation>
    </message>
    <message>
        <source>A column of up to 12 different words becomes a column of 0 and 1 for each.</source>
        <translation>不超过 12 种取值的文本列，每种取值转为一个 0/1 列。</translation>
    </message>
    <message>
        <source>Several files</source>
        <translation>多个文件</translation>
    </message>
    <message>
        <source>Automatic appends files with the same columns, and joins the others by time.</source>
        <translation>“自动”会追加列相同的文件，其余文件按时间合并。</translation>
    </message>
    <message>
        <source>As --%1, for the second file.</source>
        <translation>同 --%1，用于第二个文件。</translation>
    </message>
    <message>
        <source>Further files</source>
        <translation>更多文件</translation>
    </message>
    <message>
        <source>Settings for the third file on, such as [{&quot;shift&quot;: -7}].</source>
        <translation>第三个及以后文件的设置，如 [{&quot;shift&quot;: -7}]。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; lacks an equals sign. Write NAME=VALUE.</source>
        <translation>“%1”缺少等号。请写成“名称=值”。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a time step. Write, for example, 15min, 1h or 1day, up to 27 whole days.</source>
        <translation>“%1”不是时间步长。请写成 15min、1h 或 1day 等，最长 27 整天。</translation>
    </message>
    <message>
        <source>%1, line %2: %4</source>
        <translation>%1 第 %2 行：%4</translation>
    </message>
    <message>
        <source>%1, lines %2 (%3 in all): %4</source>
        <translation>%1 第 %2 行（共 %3 行）：%4</translation>
    </message>
    <message>
        <source>%1 or %2</source>
        <translation>%1 或 %2</translation>
    </message>
    <message>
        <source>%1 Use %2.</source>
        <translation>%1请使用 %2。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; names no meters, or more than the limit of %2.</source>
        <translation>“%1”中没有表计名称，或表计数超过 %2 个的上限。</translation>
    </message>
    <message>
        <source>No column seems to name the meters. Choose it with %1.</source>
        <translation>没有找到标明表计的列。请用 %1 指定。</translation>
    </message>
    <message>
        <source>Names the meters.</source>
        <translation>标明表计。</translation>
    </message>
    <message>
        <source>Holds text or dates.</source>
        <translation>内容为文本或日期。</translation>
    </message>
    <message>
        <source>Has no readings.</source>
        <translation>没有读数。</translation>
    </message>
    <message>
        <source>No column holds numbers. Export the file again, or check %1 and %2.</source>
        <translation>没有数值列。请重新导出文件，或检查 %1 和 %2。</translation>
    </message>
    <message>
        <source>Columns without numbers are left out: %1.</source>
        <translation>已排除不含数值的列：%1。</translation>
    </message>
    <message>
        <source>A total, skipped.</source>
        <translation>合计行，已跳过。</translation>
    </message>
    <message>
        <source>Text without readings, skipped.</source>
        <translation>不含读数的文本，已跳过。</translation>
    </message>
    <message>
        <source>Give the first row&apos;s time and the step together, such as %1 &quot;2024-01-01 00:00&quot; %2 15min.</source>
        <translation>请同时给出第一行的时间和步长，如 %1 &quot;2024-01-01 00:00&quot; %2 15min。</translation>
    </message>
    <message>
        <source>No row holds a reading. Export the file again.</source>
        <translation>各行都没有读数。请重新导出文件。</translation>
    </message>
    <message>
        <source>Uneven</source>
        <translation>不均匀</translation>
    </message>
    <message>
        <source>There is no column &quot;%1&quot;. The columns are: %2.</source>
        <translation>没有列“%1”。现有的列：%2。</translation>
    </message>
    <message>
        <source>The table does not have the shape &quot;%1&quot;: %2</source>
        <translation>表格不是“%1”的形式：%2</translation>
    </message>
    <message>
        <source>its header has no years or dates.</source>
        <translation>表头中没有年份或日期。</translation>
    </message>
    <message>
        <source>A heading is no real date, so its column is skipped.</source>
        <translation>某个列标题不是有效日期，已跳过该列。</translation>
    </message>
    <message>
        <source>it needs a date in each row, and a column for each period of the day.</source>
        <translation>每行须有日期，一天中的每个时段须各占一列。</translation>
    </message>
    <message>
        <source>A figure for the whole day.</source>
        <translation>全天的汇总值。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is a figure for the whole day, and is left out.</source>
        <translation>“%1”是全天的汇总值，已排除。</translation>
    </message>
    <message>
        <source>A part of the date.</source>
        <translation>日期的一部分。</translation>
    </message>
    <message>
        <source>An identifier.</source>
        <translation>编号。</translation>
    </message>
    <message>
        <source>A direction.</source>
        <translation>方向。</translation>
    </message>
    <message>
        <source>Not the outdoor temperature.</source>
        <translation>不是室外温度。</translation>
    </message>
    <message>
        <source>Has a reading in few rows.</source>
        <translation>只有少数行有读数。</translation>
    </message>
    <message>
        <source>Named as weather.</source>
        <translation>从名称看是气象数据。</translation>
    </message>
    <message>
        <source>Named as neither a load nor weather.</source>
        <translation>从名称看既非负荷也非气象数据。</translation>
    </message>
    <message>
        <source>A temperature.</source>
        <translation>温度。</translation>
    </message>
    <message>
        <source>Only 0 and 1.</source>
        <translation>只有 0 和 1。</translation>
    </message>
    <message>
        <source>Its unit is not that of a load.</source>
        <translation>单位不是负荷的单位。</translation>
    </message>
    <message>
        <source>Generation, not use.</source>
        <translation>是发电量，不是用量。</translation>
    </message>
    <message>
        <source>Its name or unit is that of a load.</source>
        <translation>名称或单位表明是负荷。</translation>
    </message>
    <message>
        <source>No column is named as a load.</source>
        <translation>没有哪一列的名称像负荷。</translation>
    </message>
    <message>
        <source>Holds day types.</source>
        <translation>内容为日类型。</translation>
    </message>
    <message>
        <source>Counts the rows.</source>
        <translation>行序号。</translation>
    </message>
    <message>
        <source>Not named as a load, as others are.</source>
        <translation>其他列的名称像负荷，此列不像。</translation>
    </message>
    <message>
        <source>Another column is the outdoor temperature.</source>
        <translation>室外温度是另一列。</translation>
    </message>
    <message>
        <source>A multiple or a sum of other loads.</source>
        <translation>是其他负荷的倍数或总和。</translation>
    </message>
    <message>
        <source>In &quot;%1&quot; on line %2 the mark may start decimals or split thousands, and no other number tells which.</source>
        <translation>第 %2 行“%1”中的符号可能是小数点，也可能是千位分隔符，从其他数字也无法判断。</translation>
    </message>
    <message>
        <source>Decimal point</source>
        <translation>圆点为小数点</translation>
    </message>
    <message>
        <source>Decimal comma</source>
        <translation>逗号为小数点</translation>
    </message>
    <message>
        <source>Lines %1 have more cells than the header has names. If their numbers hold commas, export them in quotes or with semicolons; else check %2.</source>
        <translation>第 %1 行的单元格比表头的列名多。如果数字中含有逗号，请加引号或改用分号导出；否则请检查 %2。</translation>
    </message>
    <message>
        <source>More cells than the header has names, so the values are left out.</source>
        <translation>单元格比表头的列名多，已排除这些数值。</translation>
    </message>
    <message>
        <source>The file ends in the middle of a row. Check its last value.</source>
        <translation>文件在一行中间结束。请检查最后一个数值。</translation>
    </message>
    <message>
        <source>it needs a year in each row, and a column for each month.</source>
        <translation>每行须有年份，每个月须各占一列。</translation>
    </message>
    <message>
        <source>The file is empty. Export it again.</source>
        <translation>文件是空的。请重新导出。</translation>
    </message>
    <message>
        <source>No line holds numbers or times under a header. Export the file again, or check %1 and %2.</source>
        <translation>表头之下没有含数字或时间的行。请重新导出文件，或检查 %1 和 %2。</translation>
    </message>
    <message>
        <source>Line %1</source>
        <translation>第 %1 行</translation>
    </message>
    <message>
        <source>Text above the table, skipped.</source>
        <translation>表格上方的文本，已跳过。</translation>
    </message>
    <message>
        <source>The chosen time columns hold no dates. Choose others, or give %1 and %2.</source>
        <translation>所选时间列中没有日期。请另选其他列，或给出 %1 和 %2。</translation>
    </message>
    <message>
        <source>Holds the time.</source>
        <translation>内容为时间。</translation>
    </message>
    <message>
        <source>The time cannot be read on lines %1, as in &quot;%2&quot;. Write times like 2024-01-31 14:00, or choose other columns with %3.</source>
        <translation>无法读取第 %1 行的时间，如“%2”。请把时间写成 2024-01-31 14:00，或用 %3 另选其他列。</translation>
    </message>
    <message>
        <source>No time can be read, so the row is skipped: &quot;%1&quot;.</source>
        <translation>无法读取时间，已跳过此行：“%1”。</translation>
    </message>
    <message>
        <source>Text without a time or readings, skipped.</source>
        <translation>不含时间和读数的文本，已跳过。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; in &quot;%2&quot; cannot be read as a time, so the table has none. Write times like 2024-01-31 14:00, or give %3 and %4.</source>
        <translation>“%2”中的“%1”无法按时间读取，因此表格没有时间。请把时间写成 2024-01-31 14:00，或给出 %3 和 %4。</translation>
    </message>
    <message>
        <source>In &quot;%1&quot;, %2 is a trace, and is read as 0.</source>
        <translation>“%1”中的 %2 表示微量，按 0 读取。</translation>
    </message>
    <message>
        <source>In &quot;%1&quot;, %2 is not a number, and is missing.</source>
        <translation>“%1”中的 %2 不是数字，按缺失处理。</translation>
    </message>
    <message>
        <source>In &quot;%1&quot;, the number is read without the %2 beside it.</source>
        <translation>“%1”中数字旁的 %2 已忽略。</translation>
    </message>
    <message>
        <source>The unit of &quot;%1&quot;.</source>
        <translation>“%1”的单位。</translation>
    </message>
    <message>
        <source>In &quot;%1&quot;, converted from another unit to %2.</source>
        <translation>“%1”中的数值已从其他单位换算为 %2。</translation>
    </message>
    <message>
        <source>In &quot;%1&quot;, the unit does not convert to %2, so the value is missing.</source>
        <translation>“%1”中的单位无法换算为 %2，按缺失处理。</translation>
    </message>
    <message>
        <source>%1: &quot;%2&quot; is not a number.</source>
        <translation>%1：“%2”不是数字。</translation>
    </message>
    <message>
        <source>In &quot;%1&quot;, %2 stands for a missing reading.</source>
        <translation>“%1”中的 %2 代表读数缺失。</translation>
    </message>
    <message>
        <source>The workbook is damaged. Open it in a spreadsheet, and save it again.</source>
        <translation>工作簿已损坏。请用电子表格软件打开后重新保存。</translation>
    </message>
    <message>
        <source>This is an archive, but not an xlsx workbook. Unpack it, or save it as xlsx.</source>
        <translation>这是压缩包，不是 xlsx 工作簿。请先解压，或另存为 xlsx。</translation>
    </message>
    <message>
        <source>There is no sheet &quot;%1&quot;. The sheets are: %2.</source>
        <translation>没有工作表“%1”。现有的工作表：%2。</translation>
    </message>
    <message>
        <source>Read the sheet &quot;%1&quot;. To read another of %2, use %3.</source>
        <translation>已读取工作表“%1”。如要读取 %2 中的其他工作表，请使用 %3。</translation>
    </message>
    <message>
        <source>The times have several offsets from UTC, and are shown in %1. For local time, use %2.</source>
        <translation>这些时间带有多种 UTC 偏移，现按 %1 显示。如要显示当地时间，请使用 %2。</translation>
    </message>
    <message>
        <source>Line %1 has a reading in an hour that the clock of %2 skips, so the times are read as standard time all year: %3.</source>
        <translation>第 %1 行的读数落在 %2 因夏令时而跳过的一小时内，因此全年按标准时间读取：%3。</translation>
    </message>
    <message>
        <source>A row without readings for the hour that the clock skips, left out.</source>
        <translation>夏令时跳过的那一小时的空行，已排除。</translation>
    </message>
    <message>
        <source>Follow the system</source>
        <translation>跟随系统</translation>
    </message>
    <message>
        <source>Cannot load the neural network module: %1. Check that Wattbench and LibTorch are fully installed.</source>
        <translation>无法加载神经网络模块：%1。请检查 Wattbench 和 LibTorch 是否安装完整。</translation>
    </message>
    <message>
        <source>Ran every epoch</source>
        <translation>已完成全部轮数</translation>
    </message>
    <message>
        <source>Stopped when the loss no longer improved</source>
        <translation>损失不再改善，已停止</translation>
    </message>
    <message>
        <source>Stopped by the user</source>
        <translation>已由用户停止</translation>
    </message>
    <message>
        <source>Diverged: lower the learning rate</source>
        <translation>已发散：请降低学习率</translation>
    </message>
    <message>
        <source>Cancelled</source>
        <translation>已取消</translation>
    </message>
    <message>
        <source>No slope</source>
        <translation>无斜率</translation>
    </message>
    <message>
        <source>Heating below %1 %2</source>
        <translation>低于 %1 %2 供暖</translation>
    </message>
    <message>
        <source>Cooling above %1 %2</source>
        <translation>高于 %1 %2 供冷</translation>
    </message>
    <message>
        <source>Two slopes meet at %1 %2</source>
        <translation>两段斜线交于 %1 %2</translation>
    </message>
    <message>
        <source>Heating below %1, cooling above %2 %3</source>
        <translation>低于 %1 供暖，高于 %2 %3 供冷</translation>
    </message>
    <message>
        <source>It needs at least %1 readings, and the period has %2.</source>
        <translation>至少需要 %1 个读数，该时段只有 %2 个。</translation>
    </message>
    <message>
        <source>One slope</source>
        <translation>单一斜率</translation>
    </message>
    <message>
        <source>The interval includes zero: the readings do not show that anything was saved.</source>
        <translation>区间包含零：读数不足以表明有节能效果。</translation>
    </message>
    <message>
        <source>%1% of the reporting readings are colder or warmer than any that the baseline saw. The interval does not allow for a different response there.</source>
        <translation>报告期有 %1% 的读数，其气温超出了基期出现过的范围。区间没有考虑这些气温下规律可能不同。</translation>
    </message>
    <message>
        <source>The baseline has %1 days of readings. It takes about a year to see every season.</source>
        <translation>基期只有 %1 天的读数。要涵盖所有季节，大约需要一年。</translation>
    </message>
    <message>
        <source>%1 never changes in the baseline, so its effect is unknown and counts as saving or loss.</source>
        <translation>%1 在基期始终不变，其影响无从得知，会被计入节能量或多耗量。</translation>
    </message>
    <message>
        <source>It has not seen the temperatures of %1% of the baseline.</source>
        <translation>它没有见过基期中 %1% 的读数所处的气温。</translation>
    </message>
    <message>
        <source>Some times of the week have no reading to fit it on.</source>
        <translation>一周中的某些时刻没有可供拟合的读数。</translation>
    </message>
    <message>
        <source>No file has a column &quot;%1&quot;. Choose among: %2.</source>
        <translation>各文件中都没有列“%1”。可选：%2。</translation>
    </message>
    <message>
        <source>No column is known to be the outdoor temperature. Add a file of temperatures, or choose among: %1.</source>
        <translation>无法确定哪一列是室外温度。请添加温度文件，或从中选择：%1。</translation>
    </message>
    <message>
        <source>No column is known to be energy. Add a file of meter readings, or choose among: %1.</source>
        <translation>无法确定哪一列是能耗。请添加表计读数文件，或从中选择：%1。</translation>
    </message>
    <message>
        <source>The saving is that of %1 alone. Other meters in the files: %2.</source>
        <translation>节能量仅针对 %1。文件中的其他表计：%2。</translation>
    </message>
    <message>
        <source>%1 is in %2 in %3, which does not convert to %4.</source>
        <translation>%3 中 %1 的单位是 %2，无法换算为 %4。</translation>
    </message>
    <message>
        <source>%1 cannot be both the energy and the temperature.</source>
        <translation>%1 不能既是能耗又是温度。</translation>
    </message>
    <message>
        <source>%1 has no readings.</source>
        <translation>%1 没有读数。</translation>
    </message>
    <message>
        <source>Readings of %1 far beyond all the others are left out: %2.</source>
        <translation>已排除 %1 中远超其余数值的读数：%2。</translation>
    </message>
    <message>
        <source>%1 is stuck at one value from %2 to %3, which is left out.</source>
        <translation>%1 在 %2 至 %3 期间卡滞在同一数值，已排除该时段。</translation>
    </message>
    <message>
        <source>Bills of %1 whose length is unknown are left out: %2. Give each a first and a last day.</source>
        <translation>已排除 %1 中计费周期不明的账单：%2。请为每张账单给出起止日期。</translation>
    </message>
    <message>
        <source>%1 has no column of outdoor temperature.</source>
        <translation>%1 中没有室外温度列。</translation>
    </message>
    <message>
        <source>%1 has no dates. Add a column with each reading&apos;s date or time.</source>
        <translation>%1 中没有日期。请添加一列，写明每个读数的日期或时间。</translation>
    </message>
    <message>
        <source>Hours to add to the times of a file of weather alone.</source>
        <translation>给纯气象文件的时间加上的小时数。</translation>
    </message>
    <message>
        <source>%1 is zero over the baseline period, so there is nothing to save. Choose another column or other dates.</source>
        <translation>%1 在基期内为零，无能可节。请另选其他列或日期。</translation>
    </message>
    <message>
        <source>The model &quot;%1&quot; cannot be fitted to the baseline. %2</source>
        <translation>无法用基期数据拟合“%1”模型。%2</translation>
    </message>
    <message>
        <source>The savings at baseline and reference conditions need a model of the reporting period. %1</source>
        <translation>计算基期工况和参考工况下的节能量需要报告期模型。%1</translation>
    </message>
    <message>
        <source>Best fit</source>
        <translation>最佳拟合</translation>
    </message>
    <message>
        <source>Linear</source>
        <translation>线性</translation>
    </message>
    <message>
        <source>Degree-day</source>
        <translation>度日</translation>
    </message>
    <message>
        <source>Change-point</source>
        <translation>变点</translation>
    </message>
    <message>
        <source>Time of week and temperature</source>
        <translation>周内时刻与温度</translation>
    </message>
    <message>
        <source>As metered</source>
        <translation>同表计</translation>
    </message>
    <message>
        <source>Hourly</source>
        <translation>逐时</translation>
    </message>
    <message>
        <source>Daily</source>
        <translation>逐日</translation>
    </message>
    <message>
        <source>Monthly</source>
        <translation>逐月</translation>
    </message>
    <message>
        <source>By its heading</source>
        <translation>按列标题判断</translation>
    </message>
    <message>
        <source>Its first day</source>
        <translation>计费周期首日</translation>
    </message>
    <message>
        <source>Its last day</source>
        <translation>计费周期末日</translation>
    </message>
    <message>
        <source>Detected</source>
        <translation>自动识别</translation>
    </message>
    <message>
        <source>The degree-day model&apos;s balance point, in the temperature&apos;s unit.</source>
        <translation>度日模型的平衡点温度，单位与温度列相同。</translation>
    </message>
    <message>
        <source>Energy</source>
        <translation>能耗</translation>
    </message>
    <message>
        <source>The column of metered energy or power.</source>
        <translation>计量的能耗或功率所在的列。</translation>
    </message>
    <message>
        <source>Temperature</source>
        <translation>温度</translation>
    </message>
    <message>
        <source>The column of outdoor temperature.</source>
        <translation>室外温度所在的列。</translation>
    </message>
    <message>
        <source>Operating modes</source>
        <translation>运行模式</translation>
    </message>
    <message>
        <source>Columns that mark holidays, shutdowns or other ways of running.</source>
        <translation>标记节假日、停产或其他运行方式的列。</translation>
    </message>
    <message>
        <source>Every column of 0 and 1</source>
        <translation>所有 0/1 列</translation>
    </message>
    <message>
        <source>No modes</source>
        <translation>不用运行模式</translation>
    </message>
    <message>
        <source>Use no operating mode.</source>
        <translation>不使用任何运行模式。</translation>
    </message>
    <message>
        <source>Baseline from</source>
        <translation>基期起始</translation>
    </message>
    <message>
        <source>The baseline&apos;s first day, as 2023-01-31.</source>
        <translation>基期的第一天，如 2023-01-31。</translation>
    </message>
    <message>
        <source>Baseline to</source>
        <translation>基期截止</translation>
    </message>
    <message>
        <source>The last day before the works began.</source>
        <translation>改造开始前的最后一天。</translation>
    </message>
    <message>
        <source>A year later</source>
        <translation>一年之后</translation>
    </message>
    <message>
        <source>Reporting from</source>
        <translation>报告期起始</translation>
    </message>
    <message>
        <source>The first day after the works ended.</source>
        <translation>改造结束后的第一天。</translation>
    </message>
    <message>
        <source>A year earlier</source>
        <translation>一年之前</translation>
    </message>
    <message>
        <source>Reporting to</source>
        <translation>报告期截止</translation>
    </message>
    <message>
        <source>The reporting period&apos;s last day.</source>
        <translation>报告期的最后一天。</translation>
    </message>
    <message>
        <source>The baseline model. The best fit has the lowest CV(RMSE) on the baseline.</source>
        <translation>基期模型。“最佳拟合”指在基期上 CV(RMSE) 最低的模型。</translation>
    </message>
    <message>
        <source>Heating base</source>
        <translation>供暖基准温度</translation>
    </message>
    <message>
        <source>Cooling base</source>
        <translation>供冷基准温度</translation>
    </message>
    <message>
        <source>Resolution</source>
        <translation>时间分辨率</translation>
    </message>
    <message>
        <source>Readings are summed to this before fitting.</source>
        <translation>拟合前先把读数汇总到该分辨率。</translation>
    </message>
    <message>
        <source>Days of outages or one-off events, as 2023-05-01, 2023-07-10..2023-07-21.</source>
        <translation>停运或偶发事件的日期，如 2023-05-01, 2023-07-10..2023-07-21。</translation>
    </message>
    <message>
        <source>Energy unit</source>
        <translation>能耗单位</translation>
    </message>
    <message>
        <source>The energy column&apos;s unit, such as kWh or kW, if its heading names none.</source>
        <translation>能耗列的单位，如 kWh 或 kW；列标题未注明时使用。</translation>
    </message>
    <message>
        <source>A bill&apos;s date is</source>
        <translation>账单日期指</translation>
    </message>
    <message>
        <source>For bills that have only one date.</source>
        <translation>用于只有一个日期的账单。</translation>
    </message>
    <message>
        <source>Keep wild readings</source>
        <translation>保留异常读数</translation>
    </message>
    <message>
        <source>Keep readings that lie far beyond all the others, or are stuck for a week.</source>
        <translation>保留远超其余数值或卡滞达一周的读数。</translation>
    </message>
    <message>
        <source>Interval level</source>
        <translation>置信水平</translation>
    </message>
    <message>
        <source>How often an interval should hold the truth.</source>
        <translation>区间应以多大的概率包含真值。</translation>
    </message>
    <message>
        <source>%1 is read about every %2, which cannot be split. Choose a coarser resolution.</source>
        <translation>%1 大约每 %2才有一个读数，无法再拆分。请选择更粗的时间分辨率。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a date. Write it as 2023-01-31.</source>
        <translation>“%1”不是日期。请写成 2023-01-31。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a range of days. Write it as 2023-07-10..2023-07-21.</source>
        <translation>“%1”不是日期范围。请写成 2023-07-10..2023-07-21。</translation>
    </message>
    <message>
        <source>%1 to %2</source>
        <translation>%1 至 %2</translation>
    </message>
    <message>
        <source>The reporting period, %1, must begin after the baseline, %2, ends.</source>
        <translation>报告期（%1）须在基期（%2）结束之后开始。</translation>
    </message>
    <message>
        <source>The baseline is taken as %1 and the reporting period as %2. Give the dates of the works if they fall inside either.</source>
        <translation>基期取 %1，报告期取 %2。如果改造发生在其中任一时段内，请给出改造日期。</translation>
    </message>
    <message>
        <source>The %1 period, %2, has no readings. %3 runs from %4.</source>
        <translation>%1（%2）没有读数。%3 的时间范围是 %4。</translation>
    </message>
    <message>
        <source>Every reading of the %1 period, %2, lacks %3. Add a file that covers it, or change the dates.</source>
        <translation>%1（%2）的所有读数都缺少 %3。请添加涵盖该时段的文件，或更改日期。</translation>
    </message>
    <message>
        <source>%1 of %2 readings in the %3 period lack %4, and count in no total.</source>
        <translation>%3的 %2 个读数中有 %1 个缺少 %4，未计入任何合计。</translation>
    </message>
    <message>
        <source>baseline</source>
        <translation>基期</translation>
    </message>
    <message>
        <source>reporting</source>
        <translation>报告期</translation>
    </message>
    <message>
        <source>%1 is not a whole year of temperatures: it lacks %2.</source>
        <translation>%1 不是完整一年的温度数据：缺少 %2。</translation>
    </message>
    <message>
        <source>It needs hourly or daily readings.</source>
        <translation>需要逐时或逐日读数。</translation>
    </message>
    <message>
        <source>It needs at least %1 weeks of readings.</source>
        <translation>至少需要 %1 周的读数。</translation>
    </message>
    <message>
        <source>Busy hours a week: %1; segments: %2</source>
        <translation>每周繁忙小时数：%1；分段数：%2</translation>
    </message>
    <message>
        <source>Busy days a week: %1; segments: %2</source>
        <translation>每周繁忙天数：%1；分段数：%2</translation>
    </message>
    <message>
        <source>A model needs readings. Open a data file, then load the model on the Results page.</source>
        <translation>模型需要读数。请先打开数据文件，再在“结果”页加载模型。</translation>
    </message>
    <message>
        <source>Wattbench project</source>
        <translation>Wattbench 项目</translation>
    </message>
    <message>
        <source>Cannot open the project %1. %2</source>
        <translation>无法打开项目 %1。%2</translation>
    </message>
    <message>
        <source>The study has no step &quot;%1&quot;.</source>
        <translation>此研究没有步骤“%1”。</translation>
    </message>
    <message>
        <source>No MAPE can be given</source>
        <translation>无法给出 MAPE</translation>
    </message>
    <message>
        <source>%1: MAPE %2%, against %3% for linear drift</source>
        <translation>%1：MAPE 为 %2%，线性漂移为 %3%</translation>
    </message>
    <message>
        <source>%1% interval</source>
        <translation>%1% 区间</translation>
    </message>
    <message>
        <source>%1 %2%</source>
        <translation>%1 %2%</translation>
    </message>
    <message>
        <source>Reads %1 of %2 drivers.</source>
        <translation>读取 %2 个解释变量中的 %1 个。</translation>
    </message>
    <message>
        <source>%1 Weights, by a backtest inside the training years: %2.</source>
        <translation>%1由训练年份内的回测确定的权重：%2。</translation>
    </message>
    <message>
        <source>MAPE</source>
        <translation>MAPE</translation>
    </message>
    <message>
        <source>MAE</source>
        <translation>MAE</translation>
    </message>
    <message>
        <source>RMSE</source>
        <translation>RMSE</translation>
    </message>
    <message>
        <source>Inside %1% interval</source>
        <translation>落在 %1% 区间内</translation>
    </message>
    <message>
        <source>Years scored</source>
        <translation>评分年数</translation>
    </message>
    <message>
        <source>Year</source>
        <translation>年份</translation>
    </message>
    <message>
        <source>Actual</source>
        <translation>实际</translation>
    </message>
    <message>
        <source>Lower (%1%)</source>
        <translation>下限 (%1%)</translation>
    </message>
    <message>
        <source>Upper (%1%)</source>
        <translation>上限 (%1%)</translation>
    </message>
    <message>
        <source>Test</source>
        <translation>测试</translation>
    </message>
    <message>
        <source>Fixed split: fitted up to %1, scored up to %2. Rolling: fitted up to each year from %3 to %4, and scored up to %5 years ahead. The scored years&apos; drivers are given. Covered is the share inside the %6% interval.</source>
        <translation>固定划分：拟合至 %1 年，评分至 %2 年。滚动：依次拟合至 %3 至 %4 的各年，最多向前评分 %5 年。评分年份的解释变量视为已知。覆盖率指落在 %6% 区间内的比例。</translation>
    </message>
    <message>
        <source>Drivers</source>
        <translation>解释变量</translation>
    </message>
    <message>
        <source>Covered</source>
        <translation>覆盖率</translation>
    </message>
    <message>
        <source>Rolling
MAPE</source>
        <translation>滚动
MAPE</translation>
    </message>
    <message>
        <source>Rolling
MAE</source>
        <translation>滚动
MAE</translation>
    </message>
    <message>
        <source>Rolling
RMSE</source>
        <translation>滚动
RMSE</translation>
    </message>
    <message>
        <source>Rolling
covered</source>
        <translation>滚动
覆盖率</translation>
    </message>
    <message>
        <source>Fixed split</source>
        <translation>固定划分</translation>
    </message>
    <message>
        <source>Rolling origins</source>
        <translation>滚动起点</translation>
    </message>
    <message>
        <source>MAPE (%)</source>
        <translation>MAPE (%)</translation>
    </message>
    <message>
        <source>Epoch</source>
        <translation>轮次</translation>
    </message>
    <message>
        <source>Pre-training by contrastive divergence</source>
        <translation>对比散度预训练</translation>
    </message>
    <message>
        <source>Reconstruction error</source>
        <translation>重构误差</translation>
    </message>
    <message>
        <source>RBM %1</source>
        <translation>RBM %1</translation>
    </message>
    <message>
        <source>Fine-tuning</source>
        <translation>微调</translation>
    </message>
    <message>
        <source>Squared error over the target&apos;s variance</source>
        <translation>平方误差与目标变量方差之比</translation>
    </message>
    <message>
        <source>Layer %1</source>
        <translation>第 %1 层</translation>
    </message>
    <message>
        <source>Hidden units</source>
        <translation>隐含神经元数</translation>
    </message>
    <message>
        <source>Mean MAE</source>
        <translation>平均 MAE</translation>
    </message>
    <message>
        <source>Layer %1: best at %2</source>
        <translation>第 %1 层：最佳宽度 %2</translation>
    </message>
    <message>
        <source>Best widths for %1: %2. Scored on the training years %3 to %4, held out for this.</source>
        <translation>%1 的最佳宽度：%2。评分使用为此留出的训练年份，即 %3 至 %4 年。</translation>
    </message>
    <message>
        <source>%1 in %2</source>
        <translation>%2 年：%1</translation>
    </message>
    <message>
        <source>Base scenario, with a %1% interval of %2 to %3. Low gives %4 and high %5. Model: %6, fitted on every year up to %7.</source>
        <translation>基准情景，%1% 区间为 %2 至 %3。低情景为 %4，高情景为 %5。模型：%6，用截至 %7 年的全部数据拟合。</translation>
    </message>
    <message>
        <source>from</source>
        <translation>下限</translation>
    </message>
    <message>
        <source>to</source>
        <translation>上限</translation>
    </message>
    <message>
        <source>Driver</source>
        <translation>解释变量</translation>
    </message>
    <message>
        <source>In %1</source>
        <translation>%1 年</translation>
    </message>
    <message>
        <source>Effect</source>
        <translation>影响</translation>
    </message>
    <message>
        <source>Too few values</source>
        <translation>数值太少</translation>
    </message>
    <message>
        <source>Constant</source>
        <translation>恒定</translation>
    </message>
    <message>
        <source>A growth rate</source>
        <translation>增长率</translation>
    </message>
    <message>
        <source>No trend</source>
        <translation>无趋势</translation>
    </message>
    <message>
        <source>Rising</source>
        <translation>上升</translation>
    </message>
    <message>
        <source>Falling</source>
        <translation>下降</translation>
    </message>
    <message>
        <source>%1 drivers. Training: %2 to %3, %4 years.</source>
        <translation>%1 个解释变量。训练：%2 至 %3 年，共 %4 年。</translation>
    </message>
    <message>
        <source>%1 No year is left for a test.</source>
        <translation>%1没有剩余年份可供测试。</translation>
    </message>
    <message>
        <source>%1 Test: %2 to %3.</source>
        <translation>%1测试：%2 至 %3 年。</translation>
    </message>
    <message>
        <source>In the training years</source>
        <translation>训练年份内</translation>
    </message>
    <message>
        <source>Growth a year</source>
        <translation>年均增长率</translation>
    </message>
    <message>
        <source>Least</source>
        <translation>最小值</translation>
    </message>
    <message>
        <source>Greatest</source>
        <translation>最大值</translation>
    </message>
    <message>
        <source>Blanks, all years</source>
        <translation>空值（全部年份）</translation>
    </message>
    <message>
        <source>Raw</source>
        <translation>原始</translation>
    </message>
    <message>
        <source>Cleaned</source>
        <translation>清洗后</translation>
    </message>
    <message>
        <source>Filled</source>
        <translation>已填补</translation>
    </message>
    <message>
        <source>Flagged</source>
        <translation>已标记</translation>
    </message>
    <message>
        <source>Left out</source>
        <translation>已排除</translation>
    </message>
    <message>
        <source>Partly filled</source>
        <translation>部分填补</translation>
    </message>
    <message>
        <source>Spikes</source>
        <translation>尖峰</translation>
    </message>
    <message>
        <source>Stuck</source>
        <translation>卡滞</translation>
    </message>
    <message>
        <source>Dropouts</source>
        <translation>掉零</translation>
    </message>
    <message>
        <source>Impossible</source>
        <translation>不可能值</translation>
    </message>
    <message>
        <source>Shifted</source>
        <translation>偏移</translation>
    </message>
    <message>
        <source>Manual</source>
        <translation>手动</translation>
    </message>
    <message>
        <source>Series</source>
        <translation>序列</translation>
    </message>
    <message>
        <source>Trusted</source>
        <translation>可信</translation>
    </message>
    <message>
        <source>Missing</source>
        <translation>缺失</translation>
    </message>
    <message>
        <source>Flagged %1 of %2 load readings. Of the flagged and missing, %3 are filled and %4 left out.</source>
        <translation>%2 个负荷读数中标记了 %1 个。被标记和缺失的读数中，%3 个已填补，%4 个已排除。</translation>
    </message>
    <message>
        <source>Kind</source>
        <translation>类型</translation>
    </message>
    <message>
        <source>Outcome</source>
        <translation>结果</translation>
    </message>
    <message>
        <source>Worst reading</source>
        <translation>最异常读数</translation>
    </message>
    <message>
        <source>Action</source>
        <translation>操作</translation>
    </message>
    <message>
        <source>Period</source>
        <translation>周期</translation>
    </message>
    <message>
        <source>Mean
MAPE</source>
        <translation>平均
MAPE</translation>
    </message>
    <message>
        <source>Mean
WAPE</source>
        <translation>平均
WAPE</translation>
    </message>
    <message>
        <source>Mean
skill</source>
        <translation>平均
技巧得分</translation>
    </message>
    <message>
        <source>Folds
won</source>
        <translation>获胜
折数</translation>
    </message>
    <message>
        <source>WAPE from
%1</source>
        <translation>WAPE
%1 起</translation>
    </message>
    <message>
        <source>No model has a score in every fold.</source>
        <translation>没有模型在每一折都有评分。</translation>
    </message>
    <message>
        <source>%1 leads, with %2, and wins %3 of %4 folds.</source>
        <translation>%1 领先，%2，在 %4 折中胜出 %3 折。</translation>
    </message>
    <message>
        <source>a mean MAPE of %1 and WAPE of %2</source>
        <translation>平均 MAPE 为 %1，WAPE 为 %2</translation>
    </message>
    <message>
        <source>Mean WAPE (%)</source>
        <translation>平均 WAPE (%)</translation>
    </message>
    <message>
        <source>MAE (%1)</source>
        <translation>MAE (%1)</translation>
    </message>
    <message>
        <source>Jan</source>
        <translation>1月</translation>
    </message>
    <message>
        <source>Feb</source>
        <translation>2月</translation>
    </message>
    <message>
        <source>Mar</source>
        <translation>3月</translation>
    </message>
    <message>
        <source>Apr</source>
        <translation>4月</translation>
    </message>
    <message>
        <source>May</source>
        <translation>5月</translation>
    </message>
    <message>
        <source>Jun</source>
        <translation>6月</translation>
    </message>
    <message>
        <source>Jul</source>
        <translation>7月</translation>
    </message>
    <message>
        <source>Aug</source>
        <translation>8月</translation>
    </message>
    <message>
        <source>Sep</source>
        <translation>9月</translation>
    </message>
    <message>
        <source>Oct</source>
        <translation>10月</translation>
    </message>
    <message>
        <source>Nov</source>
        <translation>11月</translation>
    </message>
    <message>
        <source>Dec</source>
        <translation>12月</translation>
    </message>
    <message>
        <source>Hour of the day that was forecast</source>
        <translation>被预测的时刻</translation>
    </message>
    <message>
        <source>Too short</source>
        <translation>测试期太短</translation>
    </message>
    <message>
        <source>Yes</source>
        <translation>是</translation>
    </message>
    <message>
        <source>No</source>
        <translation>否</translation>
    </message>
    <message>
        <source>Leader</source>
        <translation>领先</translation>
    </message>
    <message>
        <source>%1
(%2)</source>
        <translation>%1
(%2)</translation>
    </message>
    <message>
        <source>WAPE</source>
        <translation>WAPE</translation>
    </message>
    <message>
        <source>WAPE
(MAE ÷ mean)</source>
        <translation>WAPE
(MAE ÷ 均值)</translation>
    </message>
    <message>
        <source>RMSE
÷ mean</source>
        <translation>RMSE
÷ 均值</translation>
    </message>
    <message>
        <source>Skill over
persistence</source>
        <translation>相对持续法
的技巧得分</translation>
    </message>
    <message>
        <source>Training
time</source>
        <translation>训练
用时</translation>
    </message>
    <message>
        <source>MAE gap
± noise</source>
        <translation>MAE 差距
± 噪声</translation>
    </message>
    <message>
        <source>WAPE gap
± noise</source>
        <translation>WAPE 差距
± 噪声</translation>
    </message>
    <message>
        <source>More than
noise?</source>
        <translation>是否超出
噪声？</translation>
    </message>
    <message>
        <source>The test is too short to tell its lead from noise.</source>
        <translation>测试期太短，无法区分其优势与噪声。</translation>
    </message>
    <message>
        <source>Its lead is more than noise.</source>
        <translation>其优势超出了噪声范围。</translation>
    </message>
    <message>
        <source>Its lead over %1 is within noise.</source>
        <translation>它对 %1 的优势在噪声范围之内。</translation>
    </message>
    <message>
        <source>There is no score to rank by.</source>
        <translation>没有可用于排名的评分。</translation>
    </message>
    <message>
        <source>MAPE %1 and WAPE %2</source>
        <translation>MAPE 为 %1，WAPE 为 %2</translation>
    </message>
    <message>
        <source>%1 has %2.</source>
        <translation>%1：%2。</translation>
    </message>
    <message>
        <source>%1 leads, with %2. %3</source>
        <translation>%1 领先，%2。%3</translation>
    </message>
    <message>
        <source>Failed</source>
        <translation>失败</translation>
    </message>
    <message>
        <source>Paper&apos;s
MAPE</source>
        <translation>论文中的
MAPE</translation>
    </message>
    <message>
        <source>Scored causally on the validation part. %1</source>
        <translation>在验证集上按因果方案评分。%1</translation>
    </message>
    <message>
        <source>Error in size</source>
        <translation>峰值误差</translation>
    </message>
    <message>
        <source>Bias in size</source>
        <translation>峰值偏差</translation>
    </message>
    <message>
        <source>Error in time (min)</source>
        <translation>峰时误差 (min)</translation>
    </message>
    <message>
        <source>Within an hour</source>
        <translation>一小时以内</translation>
    </message>
    <message>
        <source>Days</source>
        <translation>天数</translation>
    </message>
    <message>
        <source>No peak can be scored: the test has no whole day of readings that rise and fall.</source>
        <translation>无法对峰值评分：测试集中没有读数有起伏的完整一天。</translation>
    </message>
    <message>
        <source>Each day&apos;s highest reading, against the peak of the forecast made before it began.</source>
        <translation>每天的最高读数，与当天开始前所作预测的峰值相比。</translation>
    </message>
    <message>
        <source>Each day&apos;s highest reading, against the highest of its forecasts made %1 ahead. A short lead favours persistence, which repeats the peak late; to plan by it, forecast a day ahead.</source>
        <translation>每天的最高读数，与当天提前 %1的各预测值中的最高值相比。提前量短时持续法占优，因为它只是滞后地重复峰值；如要据此做计划，请做日前预测。</translation>
    </message>
    <message>
        <source>Paper&apos;s protocol</source>
        <translation>论文方案</translation>
    </message>
    <message>
        <source>Causal protocol</source>
        <translation>因果方案</translation>
    </message>
    <message>
        <source>Beside persistence it gains little or nothing from the paper&apos;s protocol, so look-ahead hardly flatters it on this data; the two are tested on different readings, and the causal figure is the one to expect.</source>
        <translation>与持续法相比，它从论文方案中几乎没有获益，可见在这份数据上前视并未明显美化其成绩；两种方案测试的读数不同，实际应以因果方案的结果为准。</translation>
    </message>
    <message>
        <source>The paper decomposes the whole series before it shuffles it, so the modes already hold the readings to be forecast and every test reading lies among training ones; a real forecast has neither help, so expect the causal figure.</source>
        <translation>论文先分解整条序列再随机打乱，因此模态中已含有待预测的读数，且每个测试读数都夹在训练读数之间；真正的预测没有这两种便利，应以因果方案的结果为准。</translation>
    </message>
    <message>
        <source>The paper cleans the whole series and shuffles it, so every test reading lies among training ones of the same week and season; a real forecast has no such help, so expect the causal figure.</source>
        <translation>论文对整条序列清洗后再随机打乱，因此每个测试读数都夹在同一周、同一季节的训练读数之间；真正的预测没有这种便利，应以因果方案的结果为准。</translation>
    </message>
    <message>
        <source>MAPE (%) of %1</source>
        <translation>%1 的 MAPE (%)</translation>
    </message>
    <message>
        <source>Mean</source>
        <translation>均值</translation>
    </message>
    <message>
        <source>Published for ASU 2020 (uses future data)</source>
        <translation>论文中 ASU 2020 的结果（使用了未来数据）</translation>
    </message>
    <message>
        <source>Tested on</source>
        <translation>测试数据</translation>
    </message>
    <message>
        <source>Persistence
MAPE</source>
        <translation>持续法
MAPE</translation>
    </message>
    <message>
        <source>A random tenth</source>
        <translation>随机抽取的十分之一</translation>
    </message>
    <message>
        <source>From %1</source>
        <translation>%1 起</translation>
    </message>
    <message>
        <source>%1 has a mean MAPE of %2 under the paper&apos;s protocol, and %3 when judged causally, where persistence has %4. %5</source>
        <translation>%1 在论文方案下的平均 MAPE 为 %2，在因果方案下为 %3（持续法为 %4）。%5</translation>
    </message>
    <message>
        <source>%1 (uses future data and observed weather)</source>
        <translation>%1（使用了未来数据和实测气象）</translation>
    </message>
    <message>
        <source>%1 (uses future data)</source>
        <translation>%1（使用了未来数据）</translation>
    </message>
    <message>
        <source>%1 (with observed weather)</source>
        <translation>%1（使用实测气象）</translation>
    </message>
    <message>
        <source>All loads</source>
        <translation>全部负荷</translation>
    </message>
    <message>
        <source>%1 s</source>
        <translation>%1 秒</translation>
    </message>
    <message>
        <source>%1 min</source>
        <translation>%1 分钟</translation>
    </message>
    <message>
        <source>%1 h</source>
        <translation>%1 小时</translation>
    </message>
    <message>
        <source>Nothing is left to train.</source>
        <translation>没有待训练的模型。</translation>
    </message>
    <message>
        <source>%1 to train, in a few seconds.</source>
        <translation>待训练 %1 个，只需几秒。</translation>
    </message>
    <message>
        <source>%1 to train, in about %2.</source>
        <translation>待训练 %1 个，约需 %2。</translation>
    </message>
    <message>
        <source>Each made the same %1 forecasts, %2, of a random tenth of %3 to %4.</source>
        <translation>各模型都对 %3 至 %4 中随机抽取的十分之一作了相同的 %1 次预测（%2）。</translation>
    </message>
    <message>
        <source>Each made the same %1 forecasts, %2, of %3 to %4.</source>
        <translation>各模型都对 %3 至 %4 作了相同的 %1 次预测（%2）。</translation>
    </message>
    <message>
        <source>up to %1 ahead</source>
        <translation>最多提前 %1</translation>
    </message>
    <message>
        <source>%1 ahead</source>
        <translation>提前 %1</translation>
    </message>
    <message>
        <source>%1 MAPE leaves out %2 whose reading is zero; WAPE does not.</source>
        <translation>%1其中 %2 个读数为零，MAPE 未计入，WAPE 则计入。</translation>
    </message>
    <message>
        <source>%1: MAPE %2 (%3), WAPE %4, trained in %5</source>
        <translation>%1：MAPE %2（%3），WAPE %4，训练用时 %5</translation>
    </message>
    <message>
        <source>%1 steps (%2)</source>
        <translation>%1 步（%2）</translation>
    </message>
    <message>
        <source>%1 steps</source>
        <translation>%1 步</translation>
    </message>
    <message>
        <source>Spearman %1</source>
        <translation>Spearman 相关系数 %1</translation>
    </message>
    <message>
        <source>Autocorrelation of %1, with a line at the window</source>
        <translation>%1 的自相关系数，竖线为窗口长度</translation>
    </message>
    <message>
        <source>Spearman</source>
        <translation>Spearman</translation>
    </message>
    <message>
        <source>Weather</source>
        <translation>气象</translation>
    </message>
    <message>
        <source>Used</source>
        <translation>选用</translation>
    </message>
    <message>
        <source>Evidence</source>
        <translation>依据</translation>
    </message>
    <message>
        <source>yes</source>
        <translation>是</translation>
    </message>
    <message>
        <source>no</source>
        <translation>否</translation>
    </message>
    <message>
        <source>Only %1% present</source>
        <translation>仅 %1% 有数据</translation>
    </message>
    <message>
        <source>No variation</source>
        <translation>没有变化</translation>
    </message>
    <message>
        <source>%1: %2 with %3</source>
        <translation>%1：与 %3 相关 %2</translation>
    </message>
    <message>
        <source>%1: only %2 with %3</source>
        <translation>%1：与 %3 仅相关 %2</translation>
    </message>
    <message>
        <source>Proposed: %1. The loads show no clear period.</source>
        <translation>建议：%1。负荷没有明显的周期。</translation>
    </message>
    <message>
        <source>Proposed: %1, the loads&apos; first clear period.</source>
        <translation>建议：%1，即负荷的第一个明显周期。</translation>
    </message>
    <message>
        <source>Proposed: %1. The loads repeat after %2, which is too long to learn from these readings.</source>
        <translation>建议：%1。负荷的周期为 %2，对这些读数而言太长，无法学到。</translation>
    </message>
    <message>
        <source>Lag (steps of %1)</source>
        <translation>滞后（每步 %1）</translation>
    </message>
    <message>
        <source>Lag (rows)</source>
        <translation>滞后（行）</translation>
    </message>
    <message>
        <source>95% band</source>
        <translation>95% 置信带</translation>
    </message>
    <message>
        <source>Correlation</source>
        <translation>相关系数</translation>
    </message>
    <message>
        <source>Mode %1</source>
        <translation>模态 %1</translation>
    </message>
    <message>
        <source>cycles a day</source>
        <translation>次/天</translation>
    </message>
    <message>
        <source>cycles a row</source>
        <translation>次/行</translation>
    </message>
    <message>
        <source>trend</source>
        <translation>趋势</translation>
    </message>
    <message>
        <source>%1 rows</source>
        <translation>%1 行</translation>
    </message>
    <message>
        <source>%1 days</source>
        <translation>%1 天</translation>
    </message>
    <message>
        <source>Landscape, with the best marked</source>
        <translation>参数分布图（已标出最优点）</translation>
    </message>
    <message>
        <source>Alpha</source>
        <translation>惩罚因子 alpha</translation>
    </message>
    <message>
        <source>Modes (K)</source>
        <translation>分解层数 K</translation>
    </message>
    <message>
        <source>Load</source>
        <translation>负荷</translation>
    </message>
    <message>
        <source>Load
%1</source>
        <translation>负荷
%1</translation>
    </message>
    <message>
        <source>%1
%2</source>
        <translation>%1
%2</translation>
    </message>
    <message>
        <source>Residual</source>
        <translation>残差</translation>
    </message>
    <message>
        <source>Rest</source>
        <translation>残差</translation>
    </message>
    <message>
        <source>Frequency (%1)</source>
        <translation>频率 (%1)</translation>
    </message>
    <message>
        <source>Amplitude</source>
        <translation>幅值</translation>
    </message>
    <message>
        <source>Amplitude (%1)</source>
        <translation>幅值 (%1)</translation>
    </message>
    <message>
        <source>Mode</source>
        <translation>模态</translation>
    </message>
    <message>
        <source>Centre (%1)</source>
        <translation>中心频率 (%1)</translation>
    </message>
    <message>
        <source>Energy share</source>
        <translation>能量占比</translation>
    </message>
    <message>
        <source>Envelope entropy</source>
        <translation>包络熵</translation>
    </message>
    <message>
        <source>K = %1, alpha = %2: settled after %3 iterations.</source>
        <translation>K = %1，alpha = %2：迭代 %3 次后收敛。</translation>
    </message>
    <message>
        <source>K = %1, alpha = %2: stopped after %3 iterations.</source>
        <translation>K = %1，alpha = %2：迭代 %3 次后停止。</translation>
    </message>
    <message>
        <source>Convergence</source>
        <translation>收敛过程</translation>
    </message>
    <message>
        <source>Round</source>
        <translation>迭代轮次</translation>
    </message>
    <message>
        <source>Least envelope entropy</source>
        <translation>最小包络熵</translation>
    </message>
    <message>
        <source>Swarm&apos;s mean</source>
        <translation>粒子群均值</translation>
    </message>
    <message>
        <source>Best</source>
        <translation>最优</translation>
    </message>
    <message>
        <source>Best for %1: K = %2 and alpha = %3, with an envelope entropy of %4. The worst of the landscape is %5.</source>
        <translation>%1 的最优参数：K = %2，alpha = %3，包络熵为 %4。参数分布图中最差为 %5。</translation>
    </message>
    <message>
        <source>Hour of day</source>
        <translation>时刻</translation>
    </message>
    <message>
        <source>By season and day type</source>
        <translation>按季节和日类型</translation>
    </message>
    <message>
        <source>Daily means</source>
        <translation>日均值</translation>
    </message>
    <message>
        <source>%1 (gaps)</source>
        <translation>%1（有缺口）</translation>
    </message>
    <message>
        <source>%1, with unusual days shaded</source>
        <translation>%1，阴影为异常日</translation>
    </message>
    <message>
        <source>Week, without holidays</source>
        <translation>周曲线（不含节假日）</translation>
    </message>
    <message>
        <source>Share of the time at or above the load (%)</source>
        <translation>不低于该负荷的时间占比 (%)</translation>
    </message>
    <message>
        <source>Readings, and their mean by temperature</source>
        <translation>读数及其按温度的均值</translation>
    </message>
    <message>
        <source>Total</source>
        <translation>合计</translation>
    </message>
    <message>
        <source>Complete</source>
        <translation>完整</translation>
    </message>
    <message>
        <source>Estimated</source>
        <translation>估算</translation>
    </message>
    <message>
        <source>Peak</source>
        <translation>峰值</translation>
    </message>
    <message>
        <source>Partial autocorrelation of %1</source>
        <translation>%1 的偏自相关系数</translation>
    </message>
    <message>
        <source>Expected</source>
        <translation>预期</translation>
    </message>
    <message>
        <source>Unusual</source>
        <translation>异常</translation>
    </message>
    <message>
        <source>Daily use</source>
        <translation>日用量</translation>
    </message>
    <message>
        <source>Month</source>
        <translation>月份</translation>
    </message>
    <message>
        <source>Basis</source>
        <translation>依据</translation>
    </message>
    <message>
        <source>Measured</source>
        <translation>实测</translation>
    </message>
    <message>
        <source>Time of peak</source>
        <translation>峰值时间</translation>
    </message>
    <message>
        <source>Too incomplete</source>
        <translation>缺失过多</translation>
    </message>
    <message>
        <source>Date</source>
        <translation>日期</translation>
    </message>
    <message>
        <source>Day</source>
        <translation>星期</translation>
    </message>
    <message>
        <source>Excess</source>
        <translation>偏差</translation>
    </message>
    <message>
        <source>Excess (%)</source>
        <translation>偏差 (%)</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>得分</translation>
    </message>
    <message>
        <source>Outdoors</source>
        <translation>室外温度</translation>
    </message>
    <message>
        <source>%1, %2</source>
        <translation>%1，%2</translation>
    </message>
    <message>
        <source>Share of the time</source>
        <translation>时间占比</translation>
    </message>
    <message>
        <source>At or above</source>
        <translation>不低于</translation>
    </message>
    <message>
        <source>%1%</source>
        <translation>%1%</translation>
    </message>
    <message>
        <source>%1 to %2: %3 rows, %4 apart.</source>
        <translation>%1 至 %2：共 %3 行，间隔 %4。</translation>
    </message>
    <message>
        <source>%1 Days and hours are in %2.</source>
        <translation>%1日期和时刻按 %2 计。</translation>
    </message>
    <message>
        <source>Days unusual for their day type, without weather: %1 of %2, with %3 more and %4 less than expected.</source>
        <translation>就日类型而言（无气象数据），%2 天中有 %1 天异常：%3 天高于预期，%4 天低于预期。</translation>
    </message>
    <message>
        <source>Days unusual for their weather and day type: %1 of %2, with %3 more and %4 less than expected.</source>
        <translation>就气象和日类型而言，%2 天中有 %1 天异常：%3 天高于预期，%4 天低于预期。</translation>
    </message>
    <message>
        <source>%1 Days not judged, for meter faults or gaps: %2.</source>
        <translation>%1因表计异常或缺口而未作判断的天数：%2。</translation>
    </message>
    <message>
        <source>No cross-correlation with %1</source>
        <translation>与 %1 没有互相关</translation>
    </message>
    <message>
        <source>with no lag</source>
        <translation>出现在无滞后时</translation>
    </message>
    <message>
        <source>with %1 %2 later</source>
        <translation>出现在 %1 滞后 %2时</translation>
    </message>
    <message>
        <source>with %1 %2 earlier</source>
        <translation>出现在 %1 超前 %2时</translation>
    </message>
    <message>
        <source>Cross-correlation with %1: strongest (%2) %3</source>
        <translation>与 %1 的互相关：最强（%2）%3</translation>
    </message>
    <message>
        <source>Dec–Feb</source>
        <translation>12–2月</translation>
    </message>
    <message>
        <source>Mar–May</source>
        <translation>3–5月</translation>
    </message>
    <message>
        <source>Jun–Aug</source>
        <translation>6–8月</translation>
    </message>
    <message>
        <source>Sep–Nov</source>
        <translation>9–11月</translation>
    </message>
    <message>
        <source>All</source>
        <translation>全部</translation>
    </message>
    <message>
        <source>Mon</source>
        <translation>周一</translation>
    </message>
    <message>
        <source>Tue</source>
        <translation>周二</translation>
    </message>
    <message>
        <source>Wed</source>
        <translation>周三</translation>
    </message>
    <message>
        <source>Thu</source>
        <translation>周四</translation>
    </message>
    <message>
        <source>Fri</source>
        <translation>周五</translation>
    </message>
    <message>
        <source>Sat</source>
        <translation>周六</translation>
    </message>
    <message>
        <source>Sun</source>
        <translation>周日</translation>
    </message>
    <message>
        <source>Mean MAPE %1% with observed weather, against %2% for persistence</source>
        <translation>平均 MAPE 为 %1%（使用实测气象），持续法为 %2%</translation>
    </message>
    <message>
        <source>Mean MAPE %1%, against %2% for persistence</source>
        <translation>平均 MAPE 为 %1%，持续法为 %2%</translation>
    </message>
    <message>
        <source>No reading is new to this model.</source>
        <translation>没有此模型未见过的读数。</translation>
    </message>
    <message>
        <source>Tested on a random tenth of %1 to %2, %3.</source>
        <translation>在 %1 至 %2 中随机抽取的十分之一上测试，%3。</translation>
    </message>
    <message>
        <source>Tested from %1 to %2, %3.</source>
        <translation>测试期为 %1 至 %2，%3。</translation>
    </message>
    <message>
        <source>Persistence
RMSE</source>
        <translation>持续法
RMSE</translation>
    </message>
    <message>
        <source>Persistence
MAE</source>
        <translation>持续法
MAE</translation>
    </message>
    <message>
        <source>Inside %1%
interval</source>
        <translation>落在 %1%
区间内</translation>
    </message>
    <message>
        <source>Readings
scored</source>
        <translation>已评分
读数占比</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>时间</translation>
    </message>
    <message>
        <source>Actual − persistence</source>
        <translation>实际 − 持续法</translation>
    </message>
    <message>
        <source>Actual − forecast</source>
        <translation>实际 − 预测</translation>
    </message>
    <message>
        <source>%1 rows without times.</source>
        <translation>共 %1 行，不带时间。</translation>
    </message>
    <message>
        <source>%1 rows from %2 to %3.</source>
        <translation>共 %1 行，%2 至 %3。</translation>
    </message>
    <message>
        <source>%1 rows of %4, from %2 to %3.</source>
        <translation>共 %1 行，步长 %4，%2 至 %3。</translation>
    </message>
    <message>
        <source>%1 rows of %4, from %2 to %3 (%5).</source>
        <translation>共 %1 行，步长 %4，%2 至 %3（%5）。</translation>
    </message>
    <message>
        <source>Row</source>
        <translation>行</translation>
    </message>
    <message>
        <source>%1 Loads: %2. Weather columns: %3.</source>
        <translation>%1负荷：%2。气象列：%3。</translation>
    </message>
    <message>
        <source>Line</source>
        <translation>行号</translation>
    </message>
    <message>
        <source>In the file</source>
        <translation>文件原文</translation>
    </message>
    <message>
        <source>Read as</source>
        <translation>读取为</translation>
    </message>
    <message>
        <source>Count</source>
        <translation>数量</translation>
    </message>
    <message>
        <source>What was done</source>
        <translation>处理方式</translation>
    </message>
    <message>
        <source>Lines</source>
        <translation>行号</translation>
    </message>
    <message>
        <source>Role</source>
        <translation>角色</translation>
    </message>
    <message>
        <source>Unit</source>
        <translation>单位</translation>
    </message>
    <message>
        <source>Why</source>
        <translation>原因</translation>
    </message>
    <message>
        <source>Setting</source>
        <translation>运行参数</translation>
    </message>
    <message>
        <source>%1 (%2 to %3)</source>
        <translation>%1（%2 至 %3）</translation>
    </message>
    <message>
        <source>Near-duplicate %1</source>
        <translation>近似重复组 %1</translation>
    </message>
    <message>
        <source>A near-duplicate of %1.</source>
        <translation>与 %1 近似重复。</translation>
    </message>
    <message>
        <source>Restates the target</source>
        <translation>与目标变量等价</translation>
    </message>
    <message>
        <source>%1
Permutation %2
Impurity %3
%4</source>
        <translation>%1
置换重要性 %2
不纯度重要性 %3
%4</translation>
    </message>
    <message>
        <source>Variable</source>
        <translation>变量</translation>
    </message>
    <message>
        <source>Selected</source>
        <translation>选用</translation>
    </message>
    <message>
        <source>Remark</source>
        <translation>备注</translation>
    </message>
    <message>
        <source>From %1 training rows.</source>
        <translation>基于 %1 行训练数据。</translation>
    </message>
    <message>
        <source>%1 The forest explains next to nothing of the rows that it did not see, so the order may be chance.</source>
        <translation>%1随机森林对袋外样本几乎没有解释力，排序可能出于偶然。</translation>
    </message>
    <message>
        <source>%1 The forest explains %2% of the variance of the rows that it did not see.</source>
        <translation>%1随机森林解释了袋外样本 %2% 的方差。</translation>
    </message>
    <message>
        <source>%1 a day</source>
        <translation>%1/天</translation>
    </message>
    <message>
        <source>No clear change: %1 more than the baseline</source>
        <translation>没有明显变化：比基期多用 %1</translation>
    </message>
    <message>
        <source>No clear change: %1 less than the baseline</source>
        <translation>没有明显变化：比基期少用 %1</translation>
    </message>
    <message>
        <source>Used %1 more than the baseline</source>
        <translation>比基期多用 %1</translation>
    </message>
    <message>
        <source>Saved %1</source>
        <translation>节能 %1</translation>
    </message>
    <message>
        <source>The saving&apos;s %1% interval is %2 by block bootstrap, and %3 by Guideline 14&apos;s formula.</source>
        <translation>节能量的 %1% 区间：按分块自助法为 %2，按 Guideline 14 的公式为 %3。</translation>
    </message>
    <message>
        <source>%1: baseline %2, reporting %3. %4 model of %5 readings, CV(RMSE) %6.</source>
        <translation>%1：基期 %2，报告期 %3。%4模型，%5 个读数，CV(RMSE) 为 %6。</translation>
    </message>
    <message>
        <source>At the conditions of</source>
        <translation>所取工况</translation>
    </message>
    <message>
        <source>Without works</source>
        <translation>未改造</translation>
    </message>
    <message>
        <source>With works</source>
        <translation>改造后</translation>
    </message>
    <message>
        <source>Saving</source>
        <translation>节能量</translation>
    </message>
    <message>
        <source>Share</source>
        <translation>占比</translation>
    </message>
    <message>
        <source>The reporting period</source>
        <translation>报告期</translation>
    </message>
    <message>
        <source>The baseline period</source>
        <translation>基期</translation>
    </message>
    <message>
        <source>A mean year of both</source>
        <translation>两期的平均年</translation>
    </message>
    <message>
        <source>The typical year</source>
        <translation>典型年</translation>
    </message>
    <message>
        <source>R²</source>
        <translation>R²</translation>
    </message>
    <message>
        <source>CV(RMSE)</source>
        <translation>CV(RMSE)</translation>
    </message>
    <message>
        <source>NMBE</source>
        <translation>NMBE</translation>
    </message>
    <message>
        <source>Reporting model</source>
        <translation>报告期模型</translation>
    </message>
    <message>
        <source>Saved so far</source>
        <translation>迄今节能量</translation>
    </message>
    <message>
        <source>Cumulative saving</source>
        <translation>累计节能量</translation>
    </message>
    <message>
        <source>Baseline model</source>
        <translation>基期模型</translation>
    </message>
    <message>
        <source>Before the works</source>
        <translation>改造前</translation>
    </message>
    <message>
        <source>After the works</source>
        <translation>改造后</translation>
    </message>
    <message>
        <source>Energy against temperature</source>
        <translation>能耗与温度的关系</translation>
    </message>
    <message>
        <source>Before</source>
        <translation>改造前</translation>
    </message>
    <message>
        <source>After</source>
        <translation>改造后</translation>
    </message>
    <message>
        <source>Site energy (MWh)</source>
        <translation>终端能耗 (MWh)</translation>
    </message>
    <message>
        <source>Cost</source>
        <translation>费用</translation>
    </message>
    <message>
        <source>Coal on site (t)</source>
        <translation>现场耗煤 (t)</translation>
    </message>
    <message>
        <source>Primary energy (tce)</source>
        <translation>一次能源 (tce)</translation>
    </message>
    <message>
        <source>CO₂ (t)</source>
        <translation>CO₂ (t)</translation>
    </message>
    <message>
        <source>Better</source>
        <translation>改善</translation>
    </message>
    <message>
        <source>Worse</source>
        <translation>变差</translation>
    </message>
    <message>
        <source>Saves %1, which is %2% of the old plant&apos;s energy</source>
        <translation>节能 %1，占原设备能耗的 %2%</translation>
    </message>
    <message>
        <source>Uses %1 more, which is %2% above the old plant</source>
        <translation>多耗能 %1，比原设备高 %2%</translation>
    </message>
    <message>
        <source>%1% sure that the saving is between %2 and %3 (%4% to %5%).</source>
        <translation>有 %1% 的把握认为节能量在 %2 至 %3 之间（%4% 至 %5%）。</translation>
    </message>
    <message>
        <source>Assumed: from the stated efficiencies, with %1 baseline and %2 commissioning readings.</source>
        <translation>假定值：依据给定的效率，以及 %1 个基期读数和 %2 个调试期读数。</translation>
    </message>
    <message>
        <source>From %1 baseline and %2 commissioning readings of the simulated oven, a reconstruction.</source>
        <translation>依据模拟干燥箱（按论文重建）的 %1 个基期读数和 %2 个调试期读数。</translation>
    </message>
    <message>
        <source>From %1 baseline and %2 commissioning readings.</source>
        <translation>依据 %1 个基期读数和 %2 个调试期读数。</translation>
    </message>
    <message>
        <source>Per unit of output, at the reference conditions. %1</source>
        <translation>按参考工况下的单位产量计。%1</translation>
    </message>
    <message>
        <source>Per reading, at the reference conditions. %1</source>
        <translation>按参考工况下的每个读数计。%1</translation>
    </message>
    <message>
        <source>Leave-one-out error: a commissioning reading that the model has not seen is missed by %1% on average.</source>
        <translation>留一法误差：对未见过的调试期读数，模型的平均误差为 %1%。</translation>
    </message>
    <message>
        <source>Leaving out a tenth of the commissioning readings at a time, they are missed by %1% on average.</source>
        <translation>每次留出十分之一的调试期读数，模型对它们的平均误差为 %1%。</translation>
    </message>
    <message>
        <source>At the reference conditions</source>
        <translation>参考工况下</translation>
    </message>
    <message>
        <source>Old plant (assumed)</source>
        <translation>原设备（假定）</translation>
    </message>
    <message>
        <source>Old plant</source>
        <translation>原设备</translation>
    </message>
    <message>
        <source>New plant</source>
        <translation>新设备</translation>
    </message>
    <message>
        <source>Saving (assumed)</source>
        <translation>节能量（假定）</translation>
    </message>
    <message>
        <source>From the old plant at its usual settings</source>
        <translation>相对于常用运行参数下的原设备</translation>
    </message>
    <message>
        <source>Saved</source>
        <translation>节约量</translation>
    </message>
    <message>
        <source>By the fuel switch</source>
        <translation>来自能源替代</translation>
    </message>
    <message>
        <source>By the changed settings</source>
        <translation>来自运行参数调整</translation>
    </message>
    <message>
        <source>By the changed settings (none known)</source>
        <translation>来自运行参数调整（未发现）</translation>
    </message>
    <message>
        <source>Total change</source>
        <translation>总变化</translation>
    </message>
    <message>
        <source>Energy saved under the same given conditions</source>
        <translation>相同给定条件下的节能量</translation>
    </message>
    <message>
        <source>Fuel switch</source>
        <translation>能源替代</translation>
    </message>
    <message>
        <source>Changed settings</source>
        <translation>运行参数调整</translation>
    </message>
    <message>
        <source>The estimate, reading by reading</source>
        <translation>估计值随读数增加的变化</translation>
    </message>
    <message>
        <source>Commissioning readings</source>
        <translation>调试期读数</translation>
    </message>
    <message>
        <source>Each reading against the model fitted without it</source>
        <translation>各读数与不含它的拟合模型之差</translation>
    </message>
    <message>
        <source>Commissioning row</source>
        <translation>调试期行号</translation>
    </message>
    <message>
        <source>Above the model (%)</source>
        <translation>高于模型 (%)</translation>
    </message>
    <message>
        <source>Miss</source>
        <translation>偏差</translation>
    </message>
    <message>
        <source>Running costs fall by %1 a year.</source>
        <translation>运行费用每年减少 %1。</translation>
    </message>
    <message>
        <source>Running costs rise by %1 a year.</source>
        <translation>运行费用每年增加 %1。</translation>
    </message>
    <message>
        <source>The investment never pays back.</source>
        <translation>投资无法收回。</translation>
    </message>
    <message>
        <source>It pays back in %1 years (%2 to %3).</source>
        <translation>投资回收期为 %1 年（%2 至 %3）。</translation>
    </message>
    <message>
        <source>never</source>
        <translation>无法收回</translation>
    </message>
    <message>
        <source>Electricity breaks even at %1 per kWh (%2); the tariff averages %3.</source>
        <translation>盈亏平衡电价为每 kWh %1（%2）；平均电价为 %3。</translation>
    </message>
    <message>
        <source>A year</source>
        <translation>每年</translation>
    </message>
    <message>
        <source>Unclear</source>
        <translation>不明确</translation>
    </message>
    <message>
        <source>Saved (% of the old plant&apos;s)</source>
        <translation>节约量（占原设备的 %）</translation>
    </message>
    <message>
        <source>Transfer</source>
        <translation>迁移效果</translation>
    </message>
    <message>
        <source>Left-out error</source>
        <translation>留出误差</translation>
    </message>
    <message>
        <source>Does harm</source>
        <translation>负迁移</translation>
    </message>
    <message>
        <source>No harm seen</source>
        <translation>未见负迁移</translation>
    </message>
    <message>
        <source>Round of TrAdaBoost.R2</source>
        <translation>TrAdaBoost.R2 迭代轮次</translation>
    </message>
    <message>
        <source>Each row&apos;s weight</source>
        <translation>各样本的权重</translation>
    </message>
    <message>
        <source>Each period&apos;s share (%)</source>
        <translation>各时期的权重占比 (%)</translation>
    </message>
    <message>
        <source>Samples</source>
        <translation>样本数</translation>
    </message>
    <message>
        <source>Rounds</source>
        <translation>迭代次数</translation>
    </message>
    <message>
        <source>Commissioning samples</source>
        <translation>调试期样本数</translation>
    </message>
    <message>
        <source>Estimate</source>
        <translation>估计</translation>
    </message>
    <message>
        <source>Coal</source>
        <translation>煤</translation>
    </message>
    <message>
        <source>Electric</source>
        <translation>电</translation>
    </message>
    <message>
        <source>Coal error</source>
        <translation>燃煤模型误差</translation>
    </message>
    <message>
        <source>Electric error</source>
        <translation>用电模型误差</translation>
    </message>
    <message>
        <source>Saving error</source>
        <translation>节能量误差</translation>
    </message>
    <message>
        <source>Quantity</source>
        <translation>物理量</translation>
    </message>
    <message>
        <source>Oven</source>
        <translation>烘烤温度</translation>
    </message>
    <message>
        <source>Lower quartile</source>
        <translation>下四分位数</translation>
    </message>
    <message>
        <source>Median</source>
        <translation>中位数</translation>
    </message>
    <message>
        <source>Upper quartile</source>
        <translation>上四分位数</translation>
    </message>
    <message>
        <source>Outliers</source>
        <translation>异常值</translation>
    </message>
    <message>
        <source>One set of 500 coal and 20 electric runs, estimated from new starting weights each time. The paper has each model within 0.6% and the saving within 3.2%.</source>
        <translation>同一组样本（燃煤 500 个、用电 20 个），每次从新的初始权重开始估计。论文中各模型的误差在 0.6% 以内，节能量误差在 3.2% 以内。</translation>
    </message>
    <message>
        <source>500 runs under each of the three conditions. Whiskers reach 1.5 interquartile ranges.</source>
        <translation>三种工况各 500 个样本。须线延伸至 1.5 倍四分位差。</translation>
    </message>
    <message>
        <source>500 runs under each of the three conditions. The paper has about 0.47, 0.54 and 0.59.</source>
        <translation>三种工况各 500 个样本。论文中约为 0.47、0.54 和 0.59。</translation>
    </message>
    <message>
        <source>The weak learner alone, on runs from all three conditions. In the paper the error levels off from about 50 samples.</source>
        <translation>仅用弱回归器，样本来自全部三种工况。论文中样本数达到约 50 后误差趋于平缓。</translation>
    </message>
    <message>
        <source>100 coal runs at 350 K and 20 electric runs at 340 K. In the paper the error levels off by 50 rounds.</source>
        <translation>350 K 下的燃煤样本 100 个，340 K 下的用电样本 20 个。论文中迭代 50 次后误差趋于平缓。</translation>
    </message>
    <message>
        <source>Both periods electric, from all three conditions. In the paper schemes 2 to 4 are close, and transfer does harm once, at 10 samples.</source>
        <translation>两个时期均用电，样本来自全部三种工况。论文中方案 2 至 4 相近，仅在样本数为 10 时出现一次负迁移。</translation>
    </message>
    <message>
        <source>Both periods electric, the baseline at 340 K and commissioning at 350 K. In the paper scheme 4 is mostly best.</source>
        <translation>两个时期均用电，基期为 340 K，调试期为 350 K。论文中方案 4 大多最优。</translation>
    </message>
    <message>
        <source>Coal at 350 K, then electric at 340 K. In the paper scheme 4 is best and scheme 2 worst.</source>
        <translation>基期燃煤、350 K，调试期用电、340 K。论文中方案 4 最优，方案 2 最差。</translation>
    </message>
    <message>
        <source>%1 Scored on 300 fresh runs; repeats behind each point: %2.</source>
        <translation>%1用 300 个新样本评分；每个点的重复次数：%2。</translation>
    </message>
    <message>
        <source>%1, with %2</source>
        <translation>%1（%2）</translation>
    </message>
    <message>
        <source>Mean error (%)</source>
        <translation>平均误差 (%)</translation>
    </message>
    <message>
        <source>Beyond the readings</source>
        <translation>超出读数范围</translation>
    </message>
    <message>
        <source>Among the readings</source>
        <translation>在读数范围内</translation>
    </message>
    <message>
        <source>Next trial run</source>
        <translation>下次试运行</translation>
    </message>
    <message>
        <source>Current</source>
        <translation>当前</translation>
    </message>
    <message>
        <source>As in row %1</source>
        <translation>同第 %1 行</translation>
    </message>
    <message>
        <source>%1 (out of limits)</source>
        <translation>%1（超出限值）</translation>
    </message>
    <message>
        <source>The new plant uses %1.</source>
        <translation>新设备的能耗为 %1。</translation>
    </message>
    <message>
        <source>Grey: beyond the readings</source>
        <translation>灰色：超出读数范围</translation>
    </message>
    <message>
        <source>Sliders</source>
        <translation>滑块位置</translation>
    </message>
    <message>
        <source>Ranked by what the new plant uses, since the saving grows when both plants waste more.</source>
        <translation>按新设备的能耗排序，因为两台设备都更浪费时，节能量反而会变大。</translation>
    </message>
    <message>
        <source>Training</source>
        <translation>训练</translation>
    </message>
    <message>
        <source>Validation</source>
        <translation>验证</translation>
    </message>
    <message>
        <source>Scaled loss</source>
        <translation>归一化损失</translation>
    </message>
    <message>
        <source>Kept</source>
        <translation>保留</translation>
    </message>
    <message>
        <source>Fitted. This model learns in one go, so it has no loss curves.</source>
        <translation>已拟合。此模型一次求解完成，没有损失曲线。</translation>
    </message>
    <message>
        <source>Trained one network per load, %1 epochs in all, and kept the best of each.</source>
        <translation>每个负荷各训练一个网络，共 %1 轮，各自保留了最优结果。</translation>
    </message>
    <message>
        <source>Stopped early after %1 epochs, as the validation loss no longer fell.</source>
        <translation>验证损失不再下降，训练 %1 轮后早停。</translation>
    </message>
    <message>
        <source>Stopped by you in epoch %1.</source>
        <translation>已在第 %1 轮手动停止。</translation>
    </message>
    <message>
        <source>Diverged after epoch %1.</source>
        <translation>第 %1 轮之后发散。</translation>
    </message>
    <message>
        <source>Ran to the last epoch, %1.</source>
        <translation>已完成全部 %1 轮。</translation>
    </message>
    <message>
        <source>%1 Kept epoch %2; %3 s an epoch.</source>
        <translation>%1保留第 %2 轮的结果；每轮 %3 秒。</translation>
    </message>
    <message>
        <source>%1% %2</source>
        <translation>%2 %1%</translation>
    </message>
    <message>
        <source>%1; %2</source>
        <translation>%1；%2</translation>
    </message>
    <message>
        <source>%1. It has learnt from readings up to %2.</source>
        <translation>%1。已学习截至 %2 的读数。</translation>
    </message>
    <message>
        <source>%1 training and %2 validation samples, each from a window of %3 steps. Weather: %4.</source>
        <translation>训练样本 %1 个，验证样本 %2 个，各取自 %3 步的窗口。气象：%4。</translation>
    </message>
    <message>
        <source>none</source>
        <translation>无</translation>
    </message>
    <message>
        <source>The simulated campus lasts from 1 to 36,600 days, not %1.</source>
        <translation>模拟校园的时长为 1 至 36,600 天，不能是 %1 天。</translation>
    </message>
    <message>
        <source>Transfer does harm here: &quot;%1&quot; misses left-out readings by %2%, and the commissioning readings alone by %3%.</source>
        <translation>此处出现负迁移：“%1”对留出读数的误差为 %2%，而仅用调试期读数为 %3%。</translation>
    </message>
    <message>
        <source>The paper&apos;s schemes need baseline readings, and a factor that varies.</source>
        <translation>论文的各方案需要基期读数，以及至少一个有变化的影响因素。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is mostly empty in the %2 readings, and is not used.</source>
        <translation>“%1”在%2读数中大多为空，未予使用。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; only rises from row to row, like a batch number, and is not used. If it is a factor, mark it as a given condition (--conditions).</source>
        <translation>“%1”逐行递增，像是批次号，未予使用。如果它是影响因素，请将其标为给定条件（--conditions）。</translation>
    </message>
    <message>
        <source>Given condition</source>
        <translation>给定条件</translation>
    </message>
    <message>
        <source>Output</source>
        <translation>产量</translation>
    </message>
    <message>
        <source>Not used</source>
        <translation>不使用</translation>
    </message>
    <message>
        <source>From the names</source>
        <translation>按名称判断</translation>
    </message>
    <message>
        <source>The column of energy used.</source>
        <translation>能耗所在的列。</translation>
    </message>
    <message>
        <source>Commissioning energy</source>
        <translation>调试期能耗</translation>
    </message>
    <message>
        <source>The commissioning period&apos;s energy column, if it has another name.</source>
        <translation>调试期的能耗列（如果名称不同）。</translation>
    </message>
    <message>
        <source>The column of product made; the saving is then per unit of it.</source>
        <translation>产量所在的列；指定后按单位产量计算节能量。</translation>
    </message>
    <message>
        <source>Factors that the operator chooses.</source>
        <translation>由操作人员设定的影响因素。</translation>
    </message>
    <message>
        <source>Given conditions</source>
        <translation>给定条件</translation>
    </message>
    <message>
        <source>Factors that nobody chooses.</source>
        <translation>无法人为设定的影响因素。</translation>
    </message>
    <message>
        <source>Every other column that varies</source>
        <translation>其余所有有变化的列</translation>
    </message>
    <message>
        <source>Outcomes</source>
        <translation>运行结果</translation>
    </message>
    <message>
        <source>Results of a run other than energy, such as drying time.</source>
        <translation>一次运行中能耗以外的结果，如干燥时间。</translation>
    </message>
    <message>
        <source>Columns to pass over.</source>
        <translation>要忽略的列。</translation>
    </message>
    <message>
        <source>Factors that the models do without.</source>
        <translation>模型不使用的影响因素。</translation>
    </message>
    <message>
        <source>&quot;%1&quot;, given for &quot;%2&quot;, is not a number. Write it like 1.5.</source>
        <translation>为“%2”给出的“%1”不是数字。请写成 1.5 这样的形式。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is given twice. Give it once.</source>
        <translation>“%1”给出了两次。请只给出一次。</translation>
    </message>
    <message>
        <source>cost</source>
        <translation>费用</translation>
    </message>
    <message>
        <source>primary energy</source>
        <translation>一次能源消耗</translation>
    </message>
    <message>
        <source>CO₂</source>
        <translation>CO₂</translation>
    </message>
    <message>
        <source>Site energy falls, but with these prices and factors the following rise: %1.</source>
        <translation>终端能耗下降，但按这些价格和系数，以下各项上升：%1。</translation>
    </message>
    <message>
        <source>per kWh</source>
        <translation>每 kWh</translation>
    </message>
    <message>
        <source>per t</source>
        <translation>每吨</translation>
    </message>
    <message>
        <source>Of the time-of-use electricity tariff.</source>
        <translation>分时电价中的一档。</translation>
    </message>
    <message>
        <source>The share of the plant&apos;s electricity that is used at this price. The rest is at the flat price.</source>
        <translation>设备在该电价时段的用电占比，其余按平时电价计。</translation>
    </message>
    <message>
        <source>Delivered to the plant.</source>
        <translation>到厂价格。</translation>
    </message>
    <message>
        <source>Given off by burning the fuel.</source>
        <translation>燃料燃烧产生的排放。</translation>
    </message>
    <message>
        <source>Yearly output</source>
        <translation>年产量</translation>
    </message>
    <message>
        <source>Units of product a year. Without an output column: how many readings&apos; worth, such as batches or hours.</source>
        <translation>每年的产品数量。没有产量列时，指一年相当于多少个读数，如批次数或小时数。</translation>
    </message>
    <message>
        <source>Investment</source>
        <translation>投资额</translation>
    </message>
    <message>
        <source>What the new plant cost.</source>
        <translation>新设备的投资。</translation>
    </message>
    <message>
        <source>Currency</source>
        <translation>货币</translation>
    </message>
    <message>
        <source>A label only: nothing is converted.</source>
        <translation>仅用于显示，不做换算。</translation>
    </message>
    <message>
        <source>Use at peak</source>
        <translation>峰时用电占比</translation>
    </message>
    <message>
        <source>Use in valley</source>
        <translation>谷时用电占比</translation>
    </message>
    <message>
        <source>Gas</source>
        <translation>天然气</translation>
    </message>
    <message>
        <source>per m³</source>
        <translation>每 m³</translation>
    </message>
    <message>
        <source>Oil</source>
        <translation>燃油</translation>
    </message>
    <message>
        <source>Other yearly costs</source>
        <translation>其他年费用</translation>
    </message>
    <message>
        <source>What the new plant adds besides energy, such as demand charges; negative for labour that it saves.</source>
        <translation>新设备在能源之外增加的费用，如基本电费；节省的人工费填负数。</translation>
    </message>
    <message>
        <source>Grid CO₂</source>
        <translation>电网 CO₂ 因子</translation>
    </message>
    <message>
        <source>Given off in making the electricity.</source>
        <translation>发电产生的排放。</translation>
    </message>
    <message>
        <source>Coal CO₂</source>
        <translation>煤 CO₂ 因子</translation>
    </message>
    <message>
        <source>Gas CO₂</source>
        <translation>天然气 CO₂ 因子</translation>
    </message>
    <message>
        <source>Oil CO₂</source>
        <translation>燃油 CO₂ 因子</translation>
    </message>
    <message>
        <source>Grid primary factor</source>
        <translation>电力一次能源系数</translation>
    </message>
    <message>
        <source>The primary energy behind a unit of electricity.</source>
        <translation>单位电量对应的一次能源消耗。</translation>
    </message>
    <message>
        <source>Fuel primary factor</source>
        <translation>燃料一次能源系数</translation>
    </message>
    <message>
        <source>The primary energy behind a unit of fuel.</source>
        <translation>单位燃料对应的一次能源消耗。</translation>
    </message>
    <message>
        <source>Use at peak and in the valley add up to %1%. Lower them to 100% or less.</source>
        <translation>峰时与谷时用电占比之和为 %1%。请降至 100% 或以下。</translation>
    </message>
    <message>
        <source>Give the yearly output (--yearly-output), and your own prices, to see a year&apos;s figures.</source>
        <translation>请给出年产量（--yearly-output）和实际价格，以查看全年数据。</translation>
    </message>
    <message>
        <source>The energy column states no unit. Choose it (--commissioning-unit) to see a year&apos;s figures.</source>
        <translation>能耗列未注明单位。请选择单位（--commissioning-unit），以查看全年数据。</translation>
    </message>
    <message>
        <source>The reference point lies outside the readings: &quot;%1&quot; never varied, so the estimate is for %2, not %3.</source>
        <translation>参考工况超出读数范围：“%1”从未变化，因此估计值对应的是 %2，而不是 %3。</translation>
    </message>
    <message>
        <source>The old plant uses %1 times as much as the new one. Check each period&apos;s unit.</source>
        <translation>原设备的能耗是新设备的 %1 倍。请检查各时期的单位。</translation>
    </message>
    <message>
        <source>The interval includes zero: these readings do not show that the new plant uses either less or more.</source>
        <translation>区间包含零：这些读数不足以表明新设备的能耗更低或更高。</translation>
    </message>
    <message>
        <source>The reference point lies</source>
        <translation>参考工况</translation>
    </message>
    <message>
        <source>Assumed, not measured: the old plant&apos;s energy rests on the stated efficiencies, and the interval is wider for that.</source>
        <translation>此为假定值而非实测值：原设备的能耗依据给定的效率推算，区间也因此更宽。</translation>
    </message>
    <message>
        <source>True</source>
        <translation>理论值</translation>
    </message>
    <message>
        <source>TrAdaBoost.R2, run %1</source>
        <translation>TrAdaBoost.R2 第 %1 次</translation>
    </message>
    <message>
        <source>Air speed (m/s)</source>
        <translation>空气流速 (m/s)</translation>
    </message>
    <message>
        <source>Inlet air (K)</source>
        <translation>入口空气温度 (K)</translation>
    </message>
    <message>
        <source>Oven temperature (K)</source>
        <translation>烘烤温度 (K)</translation>
    </message>
    <message>
        <source>Initial moisture</source>
        <translation>初始含水率</translation>
    </message>
    <message>
        <source>Heat needed</source>
        <translation>热能需求</translation>
    </message>
    <message>
        <source>%1 K</source>
        <translation>%1 K</translation>
    </message>
    <message>
        <source>%1 baseline rows</source>
        <translation>基期样本 %1 个</translation>
    </message>
    <message>
        <source>Table 1: repeated estimates</source>
        <translation>表 1：多次估计结果</translation>
    </message>
    <message>
        <source>Figure 4: the factors</source>
        <translation>图 4：影响因素分布</translation>
    </message>
    <message>
        <source>Figure 5: the heat needed</source>
        <translation>图 5：热能需求分布</translation>
    </message>
    <message>
        <source>Figure 6: error by sample count</source>
        <translation>图 6：样本数与误差</translation>
    </message>
    <message>
        <source>Figure 7: error by rounds</source>
        <translation>图 7：迭代次数与误差</translation>
    </message>
    <message>
        <source>Figure 8: combination 1</source>
        <translation>图 8：组合 1</translation>
    </message>
    <message>
        <source>Figure 9: combination 2</source>
        <translation>图 9：组合 2</translation>
    </message>
    <message>
        <source>Figure 10: combination 3</source>
        <translation>图 10：组合 3</translation>
    </message>
    <message>
        <source>Exhibit</source>
        <translation>图表</translation>
    </message>
    <message>
        <source>The paper&apos;s table or figure.</source>
        <translation>论文中的表或图。</translation>
    </message>
    <message>
        <source>Repeats</source>
        <translation>重复次数</translation>
    </message>
    <message>
        <source>The independent runs behind each point.</source>
        <translation>每个点的独立重复试验次数。</translation>
    </message>
    <message>
        <source>Meter noise</source>
        <translation>表计噪声</translation>
    </message>
    <message>
        <source>In percent. The paper has none.</source>
        <translation>以百分比计。论文中没有噪声。</translation>
    </message>
    <message>
        <source>The %1 period is not ranked: that takes %2 rows, and it has %3.</source>
        <translation>%1未参与排序：至少需要 %2 行，现有 %3 行。</translation>
    </message>
    <message>
        <source>%1 energy</source>
        <translation>%1能耗</translation>
    </message>
    <message>
        <source>An estimate needs %1 complete commissioning readings with a positive energy, and has %2. Add more.</source>
        <translation>估计需要 %1 个完整且能耗为正的调试期读数，现有 %2 个。请补充读数。</translation>
    </message>
    <message>
        <source>An estimate needs %1 complete baseline readings with a positive energy, and has %2. Add more, or give the old boiler&apos;s efficiency (--old-efficiency).</source>
        <translation>估计需要 %1 个完整且能耗为正的基期读数，现有 %2 个。请补充读数，或给出原锅炉的效率（--old-efficiency）。</translation>
    </message>
    <message>
        <source>Left out of the %1 readings, for an energy far from what the others imply: row %2. Check it for a typing error.</source>
        <translation>%1读数的第 %2 行能耗与其余读数的规律相差悬殊，已排除。请检查是否录入有误。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is %2 throughout the baseline and %3 throughout commissioning, so its effect counts as part of the saving.</source>
        <translation>“%1”在基期始终为 %2，在调试期始终为 %3，因此其影响被计入节能量。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is always %2, so the estimate holds only for that value.</source>
        <translation>“%1”始终为 %2，因此估计只对该取值成立。</translation>
    </message>
    <message>
        <source>The paper&apos;s schemes need baseline readings, not an assumed efficiency. Choose the ratio model.</source>
        <translation>论文的各方案需要基期读数，不能用假定的效率。请选择比值模型。</translation>
    </message>
    <message>
        <source>The baseline readings are enough, so the old boiler&apos;s stated efficiency is not used.</source>
        <translation>基期读数已经足够，未使用给定的原锅炉效率。</translation>
    </message>
    <message>
        <source>The paper&apos;s schemes need a factor that varies. Choose the ratio model.</source>
        <translation>论文的各方案需要有变化的影响因素。请选择比值模型。</translation>
    </message>
    <message>
        <source>kg of fuel</source>
        <translation>kg 燃料</translation>
    </message>
    <message>
        <source>t of fuel</source>
        <translation>t 燃料</translation>
    </message>
    <message>
        <source>m³ of gas</source>
        <translation>m³ 天然气</translation>
    </message>
    <message>
        <source>The %1 energy states no unit, and is taken to be in %2 too.</source>
        <translation>%1能耗未注明单位，同样按 %2 处理。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; and &quot;%2&quot; are per different amounts. Convert one of them.</source>
        <translation>“%1”与“%2”的计量基准不同。请换算其中之一。</translation>
    </message>
    <message>
        <source>Electricity</source>
        <translation>电</translation>
    </message>
    <message>
        <source>From the header</source>
        <translation>按表头判断</translation>
    </message>
    <message>
        <source>What the plant is fed. Unless the header says, coal before and electricity after.</source>
        <translation>设备所用的能源。表头未注明时，改造前按煤、改造后按电处理。</translation>
    </message>
    <message>
        <source>The unit of the energy column.</source>
        <translation>能耗列的单位。</translation>
    </message>
    <message>
        <source>In MJ per kg, or per m³ of gas. Typical: coal 20.9, oil 42.7, gas 36.</source>
        <translation>单位为 MJ/kg，天然气为 MJ/m³。典型值：煤 20.9，燃油 42.7，天然气 36。</translation>
    </message>
    <message>
        <source>Typical</source>
        <translation>典型值</translation>
    </message>
    <message>
        <source>Old carrier</source>
        <translation>原设备能源</translation>
    </message>
    <message>
        <source>Old unit</source>
        <translation>原单位</translation>
    </message>
    <message>
        <source>Old heating value</source>
        <translation>原燃料热值</translation>
    </message>
    <message>
        <source>New carrier</source>
        <translation>新设备能源</translation>
    </message>
    <message>
        <source>New unit</source>
        <translation>新单位</translation>
    </message>
    <message>
        <source>New heating value</source>
        <translation>新燃料热值</translation>
    </message>
    <message>
        <source>The new unit</source>
        <translation>同新单位</translation>
    </message>
    <message>
        <source>Results in</source>
        <translation>结果单位</translation>
    </message>
    <message>
        <source>The unit of every energy that is shown.</source>
        <translation>显示各项能耗所用的单位。</translation>
    </message>
    <message>
        <source>The %1 carrier, %2, is not measured in %3. Choose its unit or another carrier.</source>
        <translation>%1的能源品种（%2）不能以 %3 计量。请选择其单位，或另选能源品种。</translation>
    </message>
    <message>
        <source>The %1 fuel is taken to hold a typical %2 MJ/%3. The saving hangs on this figure: enter the heating value of your own fuel.</source>
        <translation>%1燃料的热值按典型值 %2 MJ/%3 计。节能量取决于该值，请输入实际燃料的热值。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; states no unit, so it cannot be converted to %2. Choose its unit.</source>
        <translation>“%1”未注明单位，无法换算为 %2。请选择其单位。</translation>
    </message>
    <message>
        <source>Ratio model</source>
        <translation>比值模型</translation>
    </message>
    <message>
        <source>1 Commissioning only</source>
        <translation>方案 1：仅调试期</translation>
    </message>
    <message>
        <source>2 Baseline only</source>
        <translation>方案 2：仅基期</translation>
    </message>
    <message>
        <source>3 Both, unweighted</source>
        <translation>方案 3：两期不加权</translation>
    </message>
    <message>
        <source>4 TrAdaBoost.R2</source>
        <translation>方案 4：TrAdaBoost.R2</translation>
    </message>
    <message>
        <source>Neural network</source>
        <translation>神经网络</translation>
    </message>
    <message>
        <source>Decision tree</source>
        <translation>决策树</translation>
    </message>
    <message>
        <source>Support vectors</source>
        <translation>支持向量机</translation>
    </message>
    <message>
        <source>How the new plant is modelled: by the ratio model, or by one of the paper&apos;s four schemes.</source>
        <translation>新设备的建模方法：比值模型，或论文的四种方案之一。</translation>
    </message>
    <message>
        <source>Weak learner</source>
        <translation>弱回归器</translation>
    </message>
    <message>
        <source>The model inside the paper&apos;s schemes.</source>
        <translation>论文各方案内部使用的模型。</translation>
    </message>
    <message>
        <source>Of TrAdaBoost.R2.</source>
        <translation>用于 TrAdaBoost.R2。</translation>
    </message>
    <message>
        <source>Of the neural network.</source>
        <translation>用于神经网络。</translation>
    </message>
    <message>
        <source>Descent steps</source>
        <translation>梯度下降步数</translation>
    </message>
    <message>
        <source>Of a network that starts from random weights.</source>
        <translation>用于从随机权重开始训练的网络。</translation>
    </message>
    <message>
        <source>Steps a round</source>
        <translation>每轮步数</translation>
    </message>
    <message>
        <source>Each round of TrAdaBoost.R2 takes these from the baseline&apos;s network.</source>
        <translation>TrAdaBoost.R2 每轮从基期网络出发训练的步数。</translation>
    </message>
    <message>
        <source>Momentum</source>
        <translation>动量因子</translation>
    </message>
    <message>
        <source>You are 90% sure that the efficiency is within this many percentage points.</source>
        <translation>有 90% 的把握认为效率的误差不超过这么多个百分点。</translation>
    </message>
    <message>
        <source>Old boiler</source>
        <translation>原锅炉效率</translation>
    </message>
    <message>
        <source>The old boiler&apos;s efficiency in percent, which stands in where there are fewer than 20 baseline readings.</source>
        <translation>原锅炉的效率（百分比）；基期读数少于 20 个时用它代替。</translation>
    </message>
    <message>
        <source>Not assumed</source>
        <translation>不作假定</translation>
    </message>
    <message>
        <source>New boiler</source>
        <translation>新锅炉效率</translation>
    </message>
    <message>
        <source>The new plant&apos;s efficiency; 300 for a heat pump with a COP of 3.</source>
        <translation>新设备的效率；COP 为 3 的热泵填 300。</translation>
    </message>
    <message>
        <source>Old, give or take</source>
        <translation>原效率误差</translation>
    </message>
    <message>
        <source>New, give or take</source>
        <translation>新效率误差</translation>
    </message>
    <message>
        <source>&quot;%1&quot; has too few commissioning values, so it is modelled from the old plant.</source>
        <translation>“%1”的调试期数值太少，因此按原设备建模。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; has too few values to be modelled.</source>
        <translation>“%1”的数值太少，无法建模。</translation>
    </message>
    <message>
        <source>How many readings to simulate.</source>
        <translation>要模拟的读数个数。</translation>
    </message>
    <message>
        <source>The mean of the simulated readings.</source>
        <translation>模拟读数的均值。</translation>
    </message>
    <message>
        <source>The standard deviation of the simulated readings.</source>
        <translation>模拟读数的标准差。</translation>
    </message>
    <message>
        <source>The share of the energy that becomes heat in the oven.</source>
        <translation>能耗中转化为干燥箱内热量的比例。</translation>
    </message>
    <message>
        <source>Baseline rows</source>
        <translation>基期样本数</translation>
    </message>
    <message>
        <source>Commissioning rows</source>
        <translation>调试期样本数</translation>
    </message>
    <message>
        <source>The standard deviation of the energy meters.</source>
        <translation>能耗表计的标准差。</translation>
    </message>
    <message>
        <source>Old oven</source>
        <translation>原烘烤温度</translation>
    </message>
    <message>
        <source>New oven</source>
        <translation>新烘烤温度</translation>
    </message>
    <message>
        <source>Coal efficiency</source>
        <translation>燃煤锅炉效率</translation>
    </message>
    <message>
        <source>Electric efficiency</source>
        <translation>电锅炉效率</translation>
    </message>
    <message>
        <source>Air speed</source>
        <translation>空气流速</translation>
    </message>
    <message>
        <source>Speed spread</source>
        <translation>流速标准差</translation>
    </message>
    <message>
        <source>Inlet air</source>
        <translation>入口空气温度</translation>
    </message>
    <message>
        <source>Inlet spread</source>
        <translation>入口温度标准差</translation>
    </message>
    <message>
        <source>Oven spread</source>
        <translation>烘烤温度标准差</translation>
    </message>
    <message>
        <source>The mean, in kg of water per kg of dry product.</source>
        <translation>干基含水率的均值，即每 kg 干物料所含水的 kg 数。</translation>
    </message>
    <message>
        <source>Moisture spread</source>
        <translation>含水率标准差</translation>
    </message>
    <message>
        <source>Final moisture</source>
        <translation>最终含水率</translation>
    </message>
    <message>
        <source>Drying ends here, in kg of water per kg of dry product.</source>
        <translation>干燥到该干基含水率为止，即每 kg 干物料所含水的 kg 数。</translation>
    </message>
    <message>
        <source>Tray area</source>
        <translation>托盘面积</translation>
    </message>
    <message>
        <source>Relative: it scales every energy.</source>
        <translation>相对值：所有能耗都与它成比例。</translation>
    </message>
    <message>
        <source>Pressure</source>
        <translation>气压</translation>
    </message>
    <message>
        <source>Sets the density of the inlet air.</source>
        <translation>决定入口空气的密度。</translation>
    </message>
    <message>
        <source>Specific heat</source>
        <translation>比热容</translation>
    </message>
    <message>
        <source>Of the air, in kJ/(kg K).</source>
        <translation>空气的比热容，单位为 kJ/(kg K)。</translation>
    </message>
    <message>
        <source>Lag factor</source>
        <translation>滞后因子</translation>
    </message>
    <message>
        <source>a in: drying time = ln(a × initial / final moisture) / rate.</source>
        <translation>公式中的 a：干燥时间 = ln(a × 初始含水率 / 最终含水率) / 干燥速率。</translation>
    </message>
    <message>
        <source>Drying rate</source>
        <translation>干燥速率</translation>
    </message>
    <message>
        <source>At 340 K and 1.5 m/s.</source>
        <translation>在 340 K、1.5 m/s 下。</translation>
    </message>
    <message>
        <source>Activation</source>
        <translation>活化温度</translation>
    </message>
    <message>
        <source>How steeply the drying rate rises with the oven&apos;s temperature.</source>
        <translation>干燥速率随烘烤温度上升的快慢。</translation>
    </message>
    <message>
        <source>Speed exponent</source>
        <translation>流速指数</translation>
    </message>
    <message>
        <source>The drying rate grows with this power of the air speed.</source>
        <translation>干燥速率与空气流速的这一次幂成正比。</translation>
    </message>
    <message>
        <source>This oven dries nothing. Make it hotter than the inlet air, and the initial moisture higher than the final moisture.</source>
        <translation>此干燥箱起不到干燥作用。请使烘烤温度高于入口空气温度，并使初始含水率高于最终含水率。</translation>
    </message>
    <message>
        <source>commissioning</source>
        <translation>调试期</translation>
    </message>
    <message>
        <source>Reference conditions</source>
        <translation>参考工况</translation>
    </message>
    <message>
        <source>The factors&apos; values at which the plants are compared, as x=1,y=2.</source>
        <translation>比较两台设备时各影响因素的取值，如 x=1,y=2。</translation>
    </message>
    <message>
        <source>The commissioning means</source>
        <translation>调试期均值</translation>
    </message>
    <message>
        <source>How often the interval should hold the truth, in percent.</source>
        <translation>区间应以多大的概率包含真值，以百分比计。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; was %2 to %3 in the readings, so they say nothing about %4. Check its unit, or choose a nearer value.</source>
        <translation>读数中“%1”的范围是 %2 至 %3，无法说明 %4 时的情况。请检查单位，或选择更接近的值。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is %2, and they cover %3 to %4</source>
        <translation>“%1”为 %2，而读数范围是 %3 至 %4</translation>
    </message>
    <message>
        <source>%1 outside the %2 readings: %3.</source>
        <translation>%1超出了%2读数的范围：%3。</translation>
    </message>
    <message>
        <source>each value occurs, but not this combination</source>
        <translation>各取值都出现过，但没有出现过这一组合</translation>
    </message>
    <message>
        <source>The baseline has &quot;%1&quot; and commissioning has &quot;%2&quot;. Give both in one unit.</source>
        <translation>基期为“%1”，调试期为“%2”。请统一单位。</translation>
    </message>
    <message>
        <source>%1 columns would be factors, and the most is %2. Mark the others as not used (--ignore).</source>
        <translation>将有 %1 列成为影响因素，而上限是 %2 列。请把其余的列标为不使用（--ignore）。</translation>
    </message>
    <message>
        <source>The %1 readings have no energy yet. Fill it in, or mark its column as Energy (--energy).</source>
        <translation>%1读数还没有能耗。请填入能耗，或把相应的列标为“能耗”（--energy）。</translation>
    </message>
    <message>
        <source>The %1 readings (%2) have no values of &quot;%3&quot;. Add that column, or do without it.</source>
        <translation>%1读数（%2）中没有“%3”的数值。请添加该列，或不使用它。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is the energy times a constant, so it is no factor.</source>
        <translation>“%1”等于能耗乘以常数，不能作为影响因素。</translation>
    </message>
    <message>
        <source>The columns do not match: only the baseline (%1) has &quot;%2&quot;, and only commissioning (%3) has &quot;%4&quot;. Give them the same name, or mark them as not used (--ignore).</source>
        <translation>列不匹配：只有基期（%1）有“%2”，只有调试期（%3）有“%4”。请统一列名，或把它们标为不使用（--ignore）。</translation>
    </message>
    <message>
        <source>Not used, because the %1 readings lack it: &quot;%2&quot;.</source>
        <translation>%1读数中缺少“%2”，因此未予使用。</translation>
    </message>
    <message>
        <source>Left out of the %1 readings for an empty cell: row %2.</source>
        <translation>%1读数的第 %2 行有空单元格，已排除。</translation>
    </message>
    <message>
        <source>Left out of the %1 readings for zero or negative energy or output: row %2.</source>
        <translation>%1读数的第 %2 行能耗或产量为零或负数，已排除。</translation>
    </message>
    <message>
        <source>Left out of the %1 readings for zero or negative energy: row %2.</source>
        <translation>%1读数的第 %2 行能耗为零或负数，已排除。</translation>
    </message>
    <message>
        <source>&quot;%1&quot;, given for &quot;%2&quot;, is no range. Write it like 1:2, or :2 for no least value.</source>
        <translation>为“%2”给出的“%1”不是范围。请写成 1:2；没有下限时写成 :2。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; cannot be at least %2 and at most %3. Change one of them.</source>
        <translation>“%1”不可能既不小于 %2 又不大于 %3。请修改其中之一。</translation>
    </message>
    <message>
        <source>The energy column states no unit, so its cost and CO₂ are unknown. Choose it (--commissioning-unit).</source>
        <translation>能耗列未注明单位，无法得知其费用和 CO₂ 排放。请选择单位（--commissioning-unit）。</translation>
    </message>
    <message>
        <source>The best &quot;%1&quot; lies on its lower bound, %2: less might be better still.</source>
        <translation>“%1”的最优值位于下界 %2：再低一些可能更好。</translation>
    </message>
    <message>
        <source>The best &quot;%1&quot; lies on its upper bound, %2: more might be better still.</source>
        <translation>“%1”的最优值位于上界 %2：再高一些可能更好。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is at its limit, %2.</source>
        <translation>“%1”已达到限值 %2。</translation>
    </message>
    <message>
        <source>No settings inside the bounds meet the limits, so the nearest are shown. Widen a bound or a limit.</source>
        <translation>取值范围内没有满足限值的运行参数，现显示最接近的结果。请放宽取值范围或限值。</translation>
    </message>
    <message>
        <source>Find the least</source>
        <translation>最小化目标</translation>
    </message>
    <message>
        <source>What the search lowers.</source>
        <translation>搜索要降低的量。</translation>
    </message>
    <message>
        <source>Bounds</source>
        <translation>取值范围</translation>
    </message>
    <message>
        <source>The range of each setting, as x=1:2,y=3:4.</source>
        <translation>各运行参数的范围，如 x=1:2,y=3:4。</translation>
    </message>
    <message>
        <source>The commissioning readings&apos; range</source>
        <translation>调试期读数的范围</translation>
    </message>
    <message>
        <source>Limits</source>
        <translation>限值</translation>
    </message>
    <message>
        <source>The range allowed for an outcome, as time=:2.5.</source>
        <translation>运行结果的允许范围，如 time=:2.5。</translation>
    </message>
    <message>
        <source>Costs of outcomes</source>
        <translation>运行结果的费用</translation>
    </message>
    <message>
        <source>What one more of an outcome adds to the cost of a unit, as time=0.02.</source>
        <translation>某项运行结果每增加 1，单位产品增加的费用，如 time=0.02。</translation>
    </message>
    <message>
        <source>No column that varies is marked as a setting (--settings), so there is nothing to search over.</source>
        <translation>有变化的列都没有标为运行参数（--settings），因此没有可搜索的对象。</translation>
    </message>
    <message>
        <source>The best settings lie</source>
        <translation>最优运行参数</translation>
    </message>
    <message>
        <source>Pasted cells</source>
        <translation>粘贴的单元格</translation>
    </message>
    <message>
        <source>The table has no column &quot;%1&quot;. Paste columns named %2, or the cells without their headers.</source>
        <translation>表格中没有列“%1”。请粘贴名为 %2 的列，或只粘贴单元格而不带表头。</translation>
    </message>
    <message>
        <source>Coal (kg)</source>
        <translation>耗煤量 (kg)</translation>
    </message>
    <message>
        <source>Electricity (kWh)</source>
        <translation>用电量 (kWh)</translation>
    </message>
    <message>
        <source>Oven temperature (°C)</source>
        <translation>烘烤温度 (°C)</translation>
    </message>
    <message>
        <source>Inlet air (°C)</source>
        <translation>入口空气温度 (°C)</translation>
    </message>
    <message>
        <source>Initial moisture (%)</source>
        <translation>初始含水率 (%)</translation>
    </message>
    <message>
        <source>Energy (kWh)</source>
        <translation>能耗 (kWh)</translation>
    </message>
    <message>
        <source>&quot;%1&quot; could be thousands or decimals. Type it without the comma, or with a point.</source>
        <translation>“%1”中的逗号可能是千位分隔符，也可能是小数点。请去掉逗号，或改用圆点。</translation>
    </message>
    <message>
        <source>The clipboard holds no numbers. Copy the cells from a spreadsheet first.</source>
        <translation>剪贴板中没有数字。请先从电子表格中复制单元格。</translation>
    </message>
    <message>
        <source>The cells are %1 columns wide, and %2 fit from here. Start further left, add a column, or copy their headers too.</source>
        <translation>这些单元格共 %1 列，从此处起只能容纳 %2 列。请从更靠左的位置开始、添加一列，或连同表头一起复制。</translation>
    </message>
    <message>
        <source>Give the column a name that no other has.</source>
        <translation>请为该列取一个不重复的名称。</translation>
    </message>
    <message>
        <source>There is no column &quot;%1&quot; to split by. Choose one of: %2.</source>
        <translation>没有可用于拆分的列“%1”。可选：%2。</translation>
    </message>
    <message>
        <source>The table has no times. Name the column that tells the periods apart (--split-by).</source>
        <translation>表格中没有时间。请指定区分两个时期的列（--split-by）。</translation>
    </message>
    <message>
        <source>Give the date on which commissioning starts, like 2024-03-01 (--split-at), or the column that tells the periods apart (--split-by).</source>
        <translation>请给出调试期的起始日期，如 2024-03-01（--split-at），或指定区分两个时期的列（--split-by）。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is no value of &quot;%2&quot;. Give the one that marks commissioning.</source>
        <translation>“%1”不是“%2”中的取值。请给出表示调试期的取值。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; does not hold just two values. Give the one that marks commissioning (--split-at).</source>
        <translation>“%1”的取值不是恰好两种。请给出表示调试期的取值（--split-at）。</translation>
    </message>
    <message>
        <source>Rows with nothing in &quot;%1&quot; are left out: %2.</source>
        <translation>已排除“%1”为空的行：%2。</translation>
    </message>
    <message>
        <source>A table per period</source>
        <translation>每个时期一张表</translation>
    </message>
    <message>
        <source>One table, split in two</source>
        <translation>一张表拆成两期</translation>
    </message>
    <message>
        <source>The oven simulator</source>
        <translation>干燥箱模拟器</translation>
    </message>
    <message>
        <source>Where the readings come from.</source>
        <translation>读数的来源。</translation>
    </message>
    <message>
        <source>Split by column</source>
        <translation>拆分依据列</translation>
    </message>
    <message>
        <source>The column that tells the periods apart.</source>
        <translation>区分两个时期的列。</translation>
    </message>
    <message>
        <source>Time, or period</source>
        <translation>时间或时期</translation>
    </message>
    <message>
        <source>Commissioning from</source>
        <translation>调试期起始</translation>
    </message>
    <message>
        <source>A date such as 2024-03-01, or the column&apos;s value for commissioning.</source>
        <translation>日期（如 2024-03-01），或该列中表示调试期的取值。</translation>
    </message>
    <message>
        <source>Simulated oven</source>
        <translation>模拟干燥箱</translation>
    </message>
    <message>
        <source>Open one file for the baseline and one for commissioning, or one that holds both.</source>
        <translation>请为基期和调试期各打开一个文件，或打开一个同时包含两期的文件。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; affects the baseline&apos;s energy, but the commissioning readings lack it. Add it there, or the periods may differ by it.</source>
        <translation>“%1”影响基期能耗，但调试期读数中没有它。请在调试期中补上，否则两期的差异可能由它造成。</translation>
    </message>
    <message>
        <source>New plant&apos;s energy</source>
        <translation>新设备能耗</translation>
    </message>
    <message>
        <source>A factor of the heat map.</source>
        <translation>热力图的一个影响因素。</translation>
    </message>
    <message>
        <source>Tried values</source>
        <translation>试算值</translation>
    </message>
    <message>
        <source>Factors moved from the reference, as x=1,y=2.</source>
        <translation>偏离参考工况的影响因素，如 x=1,y=2。</translation>
    </message>
    <message>
        <source>Across</source>
        <translation>横轴</translation>
    </message>
    <message>
        <source>Up</source>
        <translation>纵轴</translation>
    </message>
    <message>
        <source>Colour</source>
        <translation>颜色</translation>
    </message>
    <message>
        <source>What the heat map shows.</source>
        <translation>热力图显示的量。</translation>
    </message>
    <message>
        <source>No factor varies in the readings, so there is nothing to tune.</source>
        <translation>读数中没有变化的影响因素，无从调优。</translation>
    </message>
    <message>
        <source>This point lies</source>
        <translation>该工况</translation>
    </message>
    <message>
        <source>&quot;%1&quot; cannot be a weather input: no column has the role Weather.</source>
        <translation>“%1”不能作为气象输入：没有角色为“气象”的列。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a weather column. Choose among: %2.</source>
        <translation>“%1”不是气象列。可选：%2。</translation>
    </message>
    <message>
        <source>%1 is constant or empty, so it has no correlations.</source>
        <translation>%1 恒定或为空，没有相关系数。</translation>
    </message>
    <message>
        <source>The weather input %1 has a value in only %2% of the rows.</source>
        <translation>气象输入 %1 只在 %2% 的行中有数值。</translation>
    </message>
    <message>
        <source>Weather inputs</source>
        <translation>气象输入</translation>
    </message>
    <message>
        <source>The weather columns that a forecast reads.</source>
        <translation>预测所读取的气象列。</translation>
    </message>
    <message>
        <source>Those that follow a load</source>
        <translation>与负荷相关的列</translation>
    </message>
    <message>
        <source>No weather</source>
        <translation>不用气象数据</translation>
    </message>
    <message>
        <source>Forecast from the loads and the calendar alone.</source>
        <translation>仅根据负荷和日历预测。</translation>
    </message>
    <message>
        <source>Window</source>
        <translation>窗口</translation>
    </message>
    <message>
        <source>How many past steps a forecast reads.</source>
        <translation>预测读取过去多少步。</translation>
    </message>
    <message>
        <source>Proposed</source>
        <translation>建议值</translation>
    </message>
    <message>
        <source>Least correlation</source>
        <translation>最低相关系数</translation>
    </message>
    <message>
        <source>Weather is proposed if its rank correlation with a load is this strong.</source>
        <translation>气象变量与某个负荷的秩相关达到该强度时，即建议选用。</translation>
    </message>
    <message>
        <source>Lags shown</source>
        <translation>显示的滞后数</translation>
    </message>
    <message>
        <source>The last lag of the autocorrelation.</source>
        <translation>自相关系数的最大滞后。</translation>
    </message>
    <message>
        <source>The rows are not evenly spaced in time, so lags count rows.</source>
        <translation>各行的时间间隔不均匀，因此滞后按行数计。</translation>
    </message>
    <message>
        <source>Levels</source>
        <translation>水平值</translation>
    </message>
    <message>
        <source>Changes</source>
        <translation>变化量</translation>
    </message>
    <message>
        <source>Extremes</source>
        <translation>极端值</translation>
    </message>
    <message>
        <source>The calendar&apos;s &quot;%1&quot; is not a date. Write it as 2021-12-24.</source>
        <translation>日历中的“%1”不是日期。请写成 2021-12-24。</translation>
    </message>
    <message>
        <source>Working day</source>
        <translation>工作日</translation>
    </message>
    <message>
        <source>Weekend</source>
        <translation>周末</translation>
    </message>
    <message>
        <source>Holiday</source>
        <translation>节假日</translation>
    </message>
    <message>
        <source>Term break</source>
        <translation>寒暑假</translation>
    </message>
    <message>
        <source>Term</source>
        <translation>学期</translation>
    </message>
    <message>
        <source>Weekend days</source>
        <translation>周末休息日</translation>
    </message>
    <message>
        <source>1 is Monday, 7 is Sunday.</source>
        <translation>1 为周一，7 为周日。</translation>
    </message>
    <message>
        <source>US federal holidays</source>
        <translation>美国联邦假日</translation>
    </message>
    <message>
        <source>Count the federal holidays, and the weekdays they are observed on.</source>
        <translation>计入美国联邦假日及其补休日。</translation>
    </message>
    <message>
        <source>Holidays and terms</source>
        <translation>节假日与学期</translation>
    </message>
    <message>
        <source>A list of periods, each with first, last, kind and name.</source>
        <translation>时段的列表，每项含 first、last、kind 和 name。</translation>
    </message>
    <message>
        <source>The calendar&apos;s period from %1 to %2 ends before it starts.</source>
        <translation>日历中 %1 至 %2 的时段，结束早于开始。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a time zone. Use a name such as America/Phoenix, or an offset such as UTC+08:00.</source>
        <translation>“%1”不是时区。请使用 America/Phoenix 这样的名称，或 UTC+08:00 这样的偏移。</translation>
    </message>
    <message>
        <source>A table of %1 rows and %2 columns is past the limit of %3 rows, %4 columns and %5 cells. Import a shorter time or fewer columns.</source>
        <translation>表格有 %1 行、%2 列，超出了 %3 行、%4 列、%5 个单元格的上限。请缩短导入的时间范围或减少列数。</translation>
    </message>
    <message>
        <source>Wet bulb and dew point need weather columns of outdoor temperature, and of humidity or dew point. Give those columns the role Weather, or turn off --derive.</source>
        <translation>推算湿球温度和露点温度需要室外温度列，以及湿度或露点温度列。请把这些列的角色设为“气象”，或关闭 --derive。</translation>
    </message>
    <message>
        <source>A step of %1 is longer than a day, so it must be whole days.</source>
        <translation>步长 %1超过一天，因此必须是整天数。</translation>
    </message>
    <message>
        <source>Day type</source>
        <translation>日类型</translation>
    </message>
    <message>
        <source>Ignore</source>
        <translation>忽略</translation>
    </message>
    <message>
        <source>1 day</source>
        <translation>1 天</translation>
    </message>
    <message>
        <source>%1 has no readings to decompose.</source>
        <translation>%1 没有可分解的读数。</translation>
    </message>
    <message>
        <source>%1 lacks %2 readings. The decomposition bridges them with straight lines, and its modes are empty there.</source>
        <translation>%1 缺少 %2 个读数。分解时用直线连接这些缺口，相应位置的模态为空。</translation>
    </message>
    <message>
        <source>The modes of %1 were still moving after %2 iterations. Allow more iterations, or take fewer modes.</source>
        <translation>%1 的模态在迭代 %2 次后仍未收敛。请增加迭代次数，或减少分解层数。</translation>
    </message>
    <message>
        <source>How many modes a load is split into.</source>
        <translation>把一个负荷分解为多少个模态。</translation>
    </message>
    <message>
        <source>A larger alpha makes each mode&apos;s band narrower.</source>
        <translation>alpha 越大，各模态的频带越窄。</translation>
    </message>
    <message>
        <source>K and alpha per load</source>
        <translation>各负荷的 K 和 alpha</translation>
    </message>
    <message>
        <source>For example [{&quot;load&quot;: &quot;Cooling&quot;, &quot;modes&quot;: 8, &quot;alpha&quot;: 797}].</source>
        <translation>例如 [{&quot;load&quot;: &quot;Cooling&quot;, &quot;modes&quot;: 8, &quot;alpha&quot;: 797}]。</translation>
    </message>
    <message>
        <source>Tolerance</source>
        <translation>收敛容差</translation>
    </message>
    <message>
        <source>The iteration stops when the modes&apos; relative squared change is below this.</source>
        <translation>模态的相对平方变化量低于该值时停止迭代。</translation>
    </message>
    <message>
        <source>Most iterations</source>
        <translation>最大迭代次数</translation>
    </message>
    <message>
        <source>The iteration stops here at the latest.</source>
        <translation>迭代达到该次数即停止。</translation>
    </message>
    <message>
        <source>K and alpha were tuned on readings that are now outside the training part, so they are set aside. Tune again.</source>
        <translation>K 和 alpha 寻优所用的读数现已不在训练集内，因此不再采用。请重新寻优。</translation>
    </message>
    <message>
        <source>K = %1</source>
        <translation>K = %1</translation>
    </message>
    <message>
        <source>alpha = %1</source>
        <translation>alpha = %1</translation>
    </message>
    <message>
        <source>The best setting for %1 lies on a bound of the search (%2), so the bound chose it, not the data.</source>
        <translation>%1 的最优参数位于搜索边界上（%2），说明它由边界而非数据决定。</translation>
    </message>
    <message>
        <source>Particles</source>
        <translation>粒子数</translation>
    </message>
    <message>
        <source>The size of the swarm.</source>
        <translation>粒子群的规模。</translation>
    </message>
    <message>
        <source>How often the swarm moves.</source>
        <translation>粒子群移动的次数。</translation>
    </message>
    <message>
        <source>Least K</source>
        <translation>K 的下限</translation>
    </message>
    <message>
        <source>The fewest modes that tuning tries.</source>
        <translation>寻优时尝试的最少分解层数。</translation>
    </message>
    <message>
        <source>Greatest K</source>
        <translation>K 的上限</translation>
    </message>
    <message>
        <source>The most modes that tuning tries.</source>
        <translation>寻优时尝试的最多分解层数。</translation>
    </message>
    <message>
        <source>Least alpha</source>
        <translation>alpha 的下限</translation>
    </message>
    <message>
        <source>The least alpha that tuning tries.</source>
        <translation>寻优时尝试的最小 alpha。</translation>
    </message>
    <message>
        <source>Greatest alpha</source>
        <translation>alpha 的上限</translation>
    </message>
    <message>
        <source>The greatest alpha that tuning tries.</source>
        <translation>寻优时尝试的最大 alpha。</translation>
    </message>
    <message>
        <source>Tuning is to try K from %1 to %2 and alpha from %3 to %4. Put each least value at or below its greatest.</source>
        <translation>寻优范围为 K 从 %1 到 %2、alpha 从 %3 到 %4。请使各下限不大于上限。</translation>
    </message>
    <message>
        <source>%1 is constant or empty, so it was not tuned.</source>
        <translation>%1 恒定或为空，未做寻优。</translation>
    </message>
    <message>
        <source>A decomposition needs at least two readings.</source>
        <translation>分解至少需要两个读数。</translation>
    </message>
    <message>
        <source>A decomposition takes 1 to %1 modes, not %2.</source>
        <translation>分解层数须为 1 至 %1，不能是 %2。</translation>
    </message>
    <message>
        <source>Alpha must be between %1 and %2, not %3.</source>
        <translation>alpha 须在 %1 至 %2 之间，不能是 %3。</translation>
    </message>
    <message>
        <source>Causal: each fold is forecast by models trained only on the readings before it.</source>
        <translation>因果方案：预测每一折的模型只用该折之前的读数训练。</translation>
    </message>
    <message>
        <source>Choose an option</source>
        <translation>请选择选项</translation>
    </message>
    <message>
        <source>Load forecast</source>
        <translation>负荷预测</translation>
    </message>
    <message>
        <source>From raw meter readings to a tested forecast.</source>
        <translation>从原始表计读数到经过检验的预测。</translation>
    </message>
    <message>
        <source>One load or several, with or without weather, as CSV, Excel or Green Button.</source>
        <translation>一个或多个负荷，可带气象数据，格式为 CSV、Excel 或 Green Button。</translation>
    </message>
    <message>
        <source>a campus year of three loads with weather, holidays and meter faults</source>
        <translation>某校园一年的电、热、冷负荷，含气象、节假日和表计异常</translation>
    </message>
    <message>
        <source>Savings</source>
        <translation>节能量</translation>
    </message>
    <message>
        <source>How much a new plant saves, how sure that is, and how to run it.</source>
        <translation>新设备能节能多少，把握有多大，该如何运行。</translation>
    </message>
    <message>
        <source>Readings of the old plant and a few of the new one, in two files or one.</source>
        <translation>原设备的读数和新设备的少量读数，放在两个或一个文件中。</translation>
    </message>
    <message>
        <source>a drying oven whose coal boiler gave way to an electric one</source>
        <translation>一台以电锅炉替代燃煤锅炉的干燥箱</translation>
    </message>
    <message>
        <source>Type in</source>
        <translation>手动输入</translation>
    </message>
    <message>
        <source>Annual consumption</source>
        <translation>年用电量</translation>
    </message>
    <message>
        <source>What drives a region&apos;s use, and where it may go.</source>
        <translation>地区用电量受什么影响，未来走向如何。</translation>
    </message>
    <message>
        <source>Yearly consumption and candidate drivers, with the years in rows or columns.</source>
        <translation>年用电量和候选解释变量，年份按行或按列排列均可。</translation>
    </message>
    <message>
        <source>37 years of a region with 33 drivers, of which three matter</source>
        <translation>某地区 37 年的数据，含 33 个解释变量，其中三个真正起作用</translation>
    </message>
    <message>
        <source>A project opens by itself. Open it first, then add the other files.</source>
        <translation>项目须单独打开。请先打开项目，再添加其他文件。</translation>
    </message>
    <message>
        <source>Device</source>
        <translation>计算设备</translation>
    </message>
    <message>
        <source>Where networks train.</source>
        <translation>训练神经网络所用的设备。</translation>
    </message>
    <message>
        <source>The model was trained on times in UTC, and this file&apos;s name no zone, so its hours cannot be placed. Give the time zone that it is written in (--timezone).</source>
        <translation>模型是用 UTC 时间训练的，而此文件的时间未注明时区，因此无法对应到具体时刻。请指定文件所用的时区（--timezone）。</translation>
    </message>
    <message>
        <source>The model was trained on local times that name no zone, and this file&apos;s are in UTC, so its hours cannot be placed. Give the site&apos;s time zone (--timezone).</source>
        <translation>模型是用未注明时区的当地时间训练的，而此文件的时间为 UTC，因此无法对应到具体时刻。请指定现场所在的时区（--timezone）。</translation>
    </message>
    <message>
        <source>The model was trained on times that name no zone, and takes them to be in %1, as this file&apos;s are. If they were not, give their time zone (--timezone).</source>
        <translation>模型的训练时间未注明时区，现视为与此文件相同，即 %1。如果不是，请指定其时区（--timezone）。</translation>
    </message>
    <message>
        <source>This file&apos;s times name no zone, and are taken to be in %1, as the model&apos;s were. If they are not, give their time zone (--timezone).</source>
        <translation>此文件的时间未注明时区，现视为与模型相同，即 %1。如果不是，请指定其时区（--timezone）。</translation>
    </message>
    <message>
        <source>The table has %1 rows and %2 columns, and an Excel sheet holds at most %3 and %4. Save it as CSV.</source>
        <translation>该表格有 %1 行、%2 列，而 Excel 工作表最多容纳 %3 行、%4 列。请另存为 CSV。</translation>
    </message>
    <message>
        <source>The workbook cannot be made: %1 Save the table as CSV.</source>
        <translation>无法生成工作簿：%1 请将表格另存为 CSV。</translation>
    </message>
    <message>
        <source>A CUDA GPU if there is one</source>
        <translation>CUDA GPU（如果有）</translation>
    </message>
    <message>
        <source>The processor</source>
        <translation>CPU</translation>
    </message>
    <message>
        <source>A CUDA GPU</source>
        <translation>CUDA GPU</translation>
    </message>
    <message>
        <source>There is no CUDA GPU, or this build&apos;s LibTorch cannot use one. Train on the processor instead.</source>
        <translation>没有 CUDA GPU，或此版本的 LibTorch 无法使用它。请改用 CPU 训练。</translation>
    </message>
    <message>
        <source>Hidden unit</source>
        <translation>隐含神经元</translation>
    </message>
    <message>
        <source>Input channel</source>
        <translation>输入通道</translation>
    </message>
    <message>
        <source>Delay (steps)</source>
        <translation>时延（步）</translation>
    </message>
    <message>
        <source>Step of the window (0 is the origin)</source>
        <translation>窗口内的时间步（0 为预测起点）</translation>
    </message>
    <message>
        <source>Attention weight</source>
        <translation>注意力权重</translation>
    </message>
    <message>
        <source>The trained model has no attention layer. Those with TPA or self-attention have one, and so do the Transformers.</source>
        <translation>已训练的模型没有注意力层。带 TPA 或自注意力的模型以及各种 Transformer 才有。</translation>
    </message>
    <message>
        <source>Each column is one forecast from the start of the test part. TPA weighs hidden units, not steps: each gets a weight from 0 to 1 for how well its course over the window matches the present state.</source>
        <translation>每一列是测试集开头的一次预测。TPA 加权的对象是隐含神经元而非时间步：每个单元按其在窗口内的变化与当前状态的匹配程度，得到一个 0 至 1 的权重。</translation>
    </message>
    <message>
        <source>Each column is one forecast from the start of the test part, and sums to 1: the attention that each input channel receives in the first layer, as the mean over heads and queries.</source>
        <translation>每一列是测试集开头的一次预测，其和为 1：第一层中各输入通道得到的注意力，取各注意力头和各查询的平均。</translation>
    </message>
    <message>
        <source>Each column is one forecast from the start of the test part, and sums to 1: the delays that the first layer&apos;s auto-correlation keeps, and their weights.</source>
        <translation>每一列是测试集开头的一次预测，其和为 1：第一层自相关机制保留的时延及其权重。</translation>
    </message>
    <message>
        <source>Each column is one forecast from the start of the test part, and sums to 1: the attention that each step receives in the first attention layer, as the mean over heads and queries.</source>
        <translation>每一列是测试集开头的一次预测，其和为 1：第一个注意力层中各时间步得到的注意力，取各注意力头和各查询的平均。</translation>
    </message>
    <message>
        <source>Loads with VMD modes</source>
        <translation>负荷及其 VMD 模态</translation>
    </message>
    <message>
        <source>Loads without modes</source>
        <translation>负荷（不含模态）</translation>
    </message>
    <message>
        <source>%1, chosen weather, calendar</source>
        <translation>%1、所选气象、日历</translation>
    </message>
    <message>
        <source>%1, chosen weather</source>
        <translation>%1、所选气象</translation>
    </message>
    <message>
        <source>TCN block %1</source>
        <translation>TCN 残差块 %1</translation>
    </message>
    <message>
        <source>Two convolutions: kernel %1, dilation %2, %3 channels</source>
        <translation>两层卷积：卷积核 %1，膨胀系数 %2，%3 个通道</translation>
    </message>
    <message>
        <source>Convolution %1</source>
        <translation>卷积层 %1</translation>
    </message>
    <message>
        <source>Kernel %1, %2 channels</source>
        <translation>卷积核 %1，%2 个通道</translation>
    </message>
    <message>
        <source>Max pooling</source>
        <translation>最大池化</translation>
    </message>
    <message>
        <source>The larger of every two steps</source>
        <translation>每两步取较大者</translation>
    </message>
    <message>
        <source>Graph convolutions</source>
        <translation>图卷积</translation>
    </message>
    <message>
        <source>Mix the channels of each step; %1 features each</source>
        <translation>混合每一步的各通道；每个通道 %1 个特征</translation>
    </message>
    <message>
        <source>%1 units each way along the window</source>
        <translation>沿窗口双向传递，每个方向 %1 个单元</translation>
    </message>
    <message>
        <source>%1 units, forward along the window</source>
        <translation>沿窗口向前传递，%1 个单元</translation>
    </message>
    <message>
        <source>%1 layer %2</source>
        <translation>%1 第 %2 层</translation>
    </message>
    <message>
        <source>Temporal pattern attention</source>
        <translation>时间模式注意力</translation>
    </message>
    <message>
        <source>%1 filters along time, and a weight for each unit</source>
        <translation>%1 个沿时间的卷积核，每个单元一个权重</translation>
    </message>
    <message>
        <source>Self-attention</source>
        <translation>自注意力</translation>
    </message>
    <message>
        <source>The last step weighs every step; heads: %1</source>
        <translation>最后一步对所有时间步加权；注意力头数：%1</translation>
    </message>
    <message>
        <source>Final state</source>
        <translation>最终状态</translation>
    </message>
    <message>
        <source>Where each direction ends</source>
        <translation>两个方向各自的终点</translation>
    </message>
    <message>
        <source>The last step&apos;s values</source>
        <translation>最后一步的值</translation>
    </message>
    <message>
        <source>Embedding</source>
        <translation>嵌入层</translation>
    </message>
    <message>
        <source>A token of width %1 for each channel&apos;s window</source>
        <translation>每个通道的整个窗口成为一个 %1 维的词元</translation>
    </message>
    <message>
        <source>A token of width %1 for each step</source>
        <translation>每个时间步成为一个 %1 维的词元</translation>
    </message>
    <message>
        <source>Auto-correlation; trend over %1 steps taken out</source>
        <translation>自相关；去除 %1 步滑动平均的趋势</translation>
    </message>
    <message>
        <source>Sparse attention, heads: %1; %2 feed-forward units</source>
        <translation>稀疏注意力，头数：%1；%2 个前馈单元</translation>
    </message>
    <message>
        <source>Attention, heads: %1; %2 feed-forward units</source>
        <translation>注意力，头数：%1；%2 个前馈单元</translation>
    </message>
    <message>
        <source>Distilling</source>
        <translation>蒸馏层</translation>
    </message>
    <message>
        <source>Convolution and pooling halve the tokens</source>
        <translation>卷积和池化使词元减半</translation>
    </message>
    <message>
        <source>Encoder layer %1</source>
        <translation>编码器第 %1 层</translation>
    </message>
    <message>
        <source>Projection</source>
        <translation>投影层</translation>
    </message>
    <message>
        <source>From each token to the steps ahead</source>
        <translation>由每个词元得到未来各步</translation>
    </message>
    <message>
        <source>Decoder layer %1</source>
        <translation>解码器第 %1 层</translation>
    </message>
    <message>
        <source>A token for each step ahead reads the encoder</source>
        <translation>未来每一步的词元读取编码器的输出</translation>
    </message>
    <message>
        <source>%1 units, pre-trained and then fine-tuned</source>
        <translation>%1 个单元，先预训练再微调</translation>
    </message>
    <message>
        <source>Training samples, weighed by likeness; cost %1</source>
        <translation>按相似程度加权的训练样本；惩罚系数 %1</translation>
    </message>
    <message>
        <source>%1 trees</source>
        <translation>%1 棵树</translation>
    </message>
    <message>
        <source>Each mends the errors of those before it</source>
        <translation>每棵树修正之前各树的误差</translation>
    </message>
    <message>
        <source>Grown on random samples, then averaged</source>
        <translation>在随机样本上生长，再取平均</translation>
    </message>
    <message>
        <source>Weighted sum</source>
        <translation>加权和</translation>
    </message>
    <message>
        <source>A weight for each input, shrunk toward zero</source>
        <translation>每个输入一个权重，并向零收缩</translation>
    </message>
    <message>
        <source>Steps ahead: %1</source>
        <translation>提前步数：%1</translation>
    </message>
    <message>
        <source>The last %1 readings</source>
        <translation>最近 %1 个读数</translation>
    </message>
    <message>
        <source>Of the load itself, oldest at the left</source>
        <translation>负荷自身的读数，最早的在左侧</translation>
    </message>
    <message>
        <source>A copy</source>
        <translation>直接沿用</translation>
    </message>
    <message>
        <source>Of the reading %1 steps before the one forecast</source>
        <translation>取被预测时刻之前 %1 步的读数</translation>
    </message>
    <message>
        <source>Of the last reading</source>
        <translation>取最后一个读数</translation>
    </message>
    <message>
        <source>One row of inputs</source>
        <translation>一行输入</translation>
    </message>
    <message>
        <source>Window of %1 steps (the last %2 drawn)</source>
        <translation>%1 步的窗口（画出最后 %2 步）</translation>
    </message>
    <message>
        <source>Window of %1 steps, oldest at the left</source>
        <translation>%1 步的窗口，最早的在左侧</translation>
    </message>
    <message>
        <source>A head for each load</source>
        <translation>每种负荷一个输出层</translation>
    </message>
    <message>
        <source>One such model for each load</source>
        <translation>每种负荷各有一个这样的模型</translation>
    </message>
    <message>
        <source>This model learns nothing: it is the rule that the others have to beat.</source>
        <translation>此模型不做任何学习：它是其他模型需要超越的基准规则。</translation>
    </message>
    <message>
        <source>This model reads a row of numbers, not a sequence. The dots stand for more than can be drawn.</source>
        <translation>此模型读取的是一行数值，而不是序列。圆点仅为示意，实际数量更多。</translation>
    </message>
    <message>
        <source>%1 blends the model below with others (%2), in shares chosen on the validation part. %3</source>
        <translation>“%1”模型把下图的模型与其他模型（%2）组合，各自的份额在验证集上选定。%3</translation>
    </message>
    <message>
        <source>Entries: %1</source>
        <translation>%1 项</translation>
    </message>
    <message>
        <source>%1 %2</source>
        <translation>%1 %2</translation>
    </message>
    <message>
        <source>%1: left out, because its result is from earlier data or options. Run it again.</source>
        <translation>%1：未列入，因为其结果来自先前的数据或选项。请重新运行。</translation>
    </message>
    <message>
        <source>Made by Wattbench %1 on %2 UTC.</source>
        <translation>由 Wattbench %1 生成于 %2 UTC。</translation>
    </message>
    <message>
        <source>From %3. Made by Wattbench %1 on %2 UTC.</source>
        <translation>数据来自 %3。由 Wattbench %1 生成于 %2 UTC。</translation>
    </message>
    <message>
        <source>Simulated data</source>
        <translation>模拟数据</translation>
    </message>
    <message>
        <source>These figures rest on simulated data, not on measurements.</source>
        <translation>这些数字来自模拟数据，并非实测。</translation>
    </message>
    <message>
        <source>Warnings</source>
        <translation>警告</translation>
    </message>
    <message>
        <source>Page</source>
        <translation>页面</translation>
    </message>
    <message>
        <source>Option</source>
        <translation>选项</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>数值</translation>
    </message>
    <message>
        <source>Values in bold differ from the defaults. Options that are not listed have theirs.</source>
        <translation>加粗的取值与默认值不同。未列出的选项均为默认值。</translation>
    </message>
    <message>
        <source>Not in this report</source>
        <translation>本报告未包含的内容</translation>
    </message>
    <message>
        <source>%1 is expected to be %2, with a %3% band of %4 to %5.</source>
        <translation>预计 %1 为 %2，%3% 预测区间为 %4 至 %5。</translation>
    </message>
    <message>
        <source>%1 is expected to total %6 and to peak at %2 on %7, with a %3% band there of %4 to %5.</source>
        <translation>预计 %1 合计为 %6，在 %7 达到峰值 %2，该时刻的 %3% 预测区间为 %4 至 %5。</translation>
    </message>
    <message>
        <source>%1 is expected to average %6 and to peak at %2 on %7, with a %3% band there of %4 to %5.</source>
        <translation>预计 %1 平均为 %6，在 %7 达到峰值 %2，该时刻的 %3% 预测区间为 %4 至 %5。</translation>
    </message>
    <message>
        <source>Its accuracy is unknown: no reading could be scored.</source>
        <translation>准确度未知：没有可评分的读数。</translation>
    </message>
    <message>
        <source>In the test, its forecasts were off by %1 on average, against %2 for repeating the last reading, and %3% of the readings fell inside the band.</source>
        <translation>测试中，其预测的平均误差为 %1，沿用最近一个读数则为 %2；%3% 的读数落在预测区间内。</translation>
    </message>
    <message>
        <source>In the test, its forecasts were off by %1 on average, no better than the %2 of repeating the last reading, and %3% of the readings fell inside the band.</source>
        <translation>测试中，其预测的平均误差为 %1，并不优于沿用最近一个读数的 %2；%3% 的读数落在预测区间内。</translation>
    </message>
    <message>
        <source>Uses future data</source>
        <translation>使用了未来数据</translation>
    </message>
    <message>
        <source>This model follows the paper&apos;s protocol, which lets it see future data. Its errors and bands are smaller than a real forecast can achieve.</source>
        <translation>该模型采用论文方案，能看到未来数据。其误差和区间小于真实预测所能达到的水平。</translation>
    </message>
    <message>
        <source>Scored with observed weather</source>
        <translation>按实测气象评分</translation>
    </message>
    <message>
        <source>The test used the temperatures that came, as if each weather forecast had been perfect. With real weather forecasts, errors will be larger.</source>
        <translation>测试使用了实际出现的温度，相当于每次天气预报都完全准确。使用真实的天气预报时，误差会更大。</translation>
    </message>
    <message>
        <source>The forecast for %1</source>
        <translation>%1 的预测</translation>
    </message>
    <message>
        <source>The forecast for %1 to %2</source>
        <translation>%1 至 %2 的预测</translation>
    </message>
    <message>
        <source>The latest readings, and the forecast with its band.</source>
        <translation>最近的读数，以及预测值和预测区间。</translation>
    </message>
    <message>
        <source>The forecast, step by step</source>
        <translation>逐步预测值</translation>
    </message>
    <message>
        <source>How accurate it has been</source>
        <translation>以往的预测准确度</translation>
    </message>
    <message>
        <source>MAPE is the mean error in percent of each reading, and WAPE the summed error in percent of the summed readings. MAE is the mean error in the load&apos;s unit; RMSE weighs large errors more. Persistence repeats the last reading.</source>
        <translation>MAPE 是误差占各读数百分比的平均值，WAPE 是误差总和占读数总和的百分比。MAE 是以负荷单位计的平均误差；RMSE 对大误差更敏感。持续法即沿用最近一个读数。</translation>
    </message>
    <message>
        <source>The last %2 of the test: each reading beside its forecast from %1 earlier.</source>
        <translation>测试集的最后 %2：各读数与提前 %1 作出的预测。</translation>
    </message>
    <message>
        <source>The test: each reading beside its forecast from %1 earlier.</source>
        <translation>测试集：各读数与提前 %1 作出的预测。</translation>
    </message>
    <message>
        <source>The comparison of models</source>
        <translation>模型对比</translation>
    </message>
    <message>
        <source>Other models on the same readings</source>
        <translation>其他模型在相同读数上的结果</translation>
    </message>
    <message>
        <source>The backtest</source>
        <translation>回测</translation>
    </message>
    <message>
        <source>Backtest over earlier periods</source>
        <translation>在较早时段上的回测</translation>
    </message>
    <message>
        <source>Data quality</source>
        <translation>数据质量</translation>
    </message>
    <message>
        <source>The data</source>
        <translation>数据</translation>
    </message>
    <message>
        <source>The cleaning</source>
        <translation>清洗</translation>
    </message>
    <message>
        <source>The share of each series that was trusted, and counts of the other readings.</source>
        <translation>各序列中可信读数的比例，以及其余读数的个数。</translation>
    </message>
    <message>
        <source>The loads after cleaning. Crosses and shading mark the flagged readings.</source>
        <translation>清洗后的负荷。叉号和阴影表示被标记的读数。</translation>
    </message>
    <message>
        <source>Corrections made by hand.</source>
        <translation>手动修正。</translation>
    </message>
    <message>
        <source>Lines that were skipped or repaired on reading.</source>
        <translation>读取时跳过或修复的行。</translation>
    </message>
    <message>
        <source>Model: %1</source>
        <translation>模型：%1</translation>
    </message>
    <message>
        <source>Model: %1, loaded from %2 and not trained again.</source>
        <translation>模型：%1，从 %2 加载，未重新训练。</translation>
    </message>
    <message>
        <source>As in the paper, the whole series was cleaned and decomposed before it was split, so the inputs of each test forecast hold traces of the answer.</source>
        <translation>与论文一致，整个序列先清洗、分解再划分，因此每次测试预测的输入都带有答案的痕迹。</translation>
    </message>
    <message>
        <source>The model that was tested learnt only from readings before the test, and each test forecast used only the readings known when it was made.</source>
        <translation>受测模型只学习了测试集之前的读数，每次测试预测只使用当时已知的读数。</translation>
    </message>
    <message>
        <source>Flagged and missing readings are not scored. The band is sized so that it held %1% of the readings in a validation period, and widens when the load has lately been unsteady.</source>
        <translation>被标记和缺失的读数不参与评分。预测区间的宽度按其在验证集上覆盖 %1% 的读数确定，负荷近期波动较大时会相应加宽。</translation>
    </message>
    <message>
        <source>Import</source>
        <translation>导入</translation>
    </message>
    <message>
        <source>Clean</source>
        <translation>清洗</translation>
    </message>
    <message>
        <source>Correlate</source>
        <translation>相关性</translation>
    </message>
    <message>
        <source>Decompose</source>
        <translation>分解</translation>
    </message>
    <message>
        <source>Train</source>
        <translation>训练</translation>
    </message>
    <message>
        <source>The forecast</source>
        <translation>预测</translation>
    </message>
    <message>
        <source>Results</source>
        <translation>结果</translation>
    </message>
    <message>
        <source>CO₂ emissions fall by %1 t a year (%2% interval: %3 to %4 t).</source>
        <translation>CO₂ 排放每年减少 %1 t（%2% 区间：%3 至 %4 t）。</translation>
    </message>
    <message>
        <source>CO₂ emissions rise by %1 t a year (%2% interval: %3 to %4 t).</source>
        <translation>CO₂ 排放每年增加 %1 t（%2% 区间：%3 至 %4 t）。</translation>
    </message>
    <message>
        <source>Recommended settings: %1. With them the new plant should use %2, against %3 with %4.</source>
        <translation>推荐运行参数：%1。按此运行，新设备的能耗预计为 %2；按 %4 运行则为 %3。</translation>
    </message>
    <message>
        <source>No settings meet the limits. The nearest are %1. With them the new plant should use %2, against %3 with %4.</source>
        <translation>没有满足限值的运行参数。最接近的是 %1。按此运行，新设备的能耗预计为 %2；按 %4 运行则为 %3。</translation>
    </message>
    <message>
        <source>The saving</source>
        <translation>节能量</translation>
    </message>
    <message>
        <source>Assumed baseline</source>
        <translation>基期为假定值</translation>
    </message>
    <message>
        <source>The old plant&apos;s energy rests on its stated efficiency, not on readings alone.</source>
        <translation>原设备的能耗依据其给定效率推算，并非完全来自读数。</translation>
    </message>
    <message>
        <source>The interval includes zero, so the readings do not yet show a saving.</source>
        <translation>该区间包含零，因此现有读数尚不能表明已节能。</translation>
    </message>
    <message>
        <source>Money and CO₂</source>
        <translation>费用与 CO₂</translation>
    </message>
    <message>
        <source>The money figures use Wattbench&apos;s example prices, not this plant&apos;s.</source>
        <translation>费用按 Wattbench 的示例价格计算，并非本厂的实际价格。</translation>
    </message>
    <message>
        <source>The recommended settings</source>
        <translation>推荐运行参数</translation>
    </message>
    <message>
        <source>Both plants, doing the same work</source>
        <translation>相同工况下的新旧设备</translation>
    </message>
    <message>
        <source>Reference conditions: %1.</source>
        <translation>参考工况：%1。</translation>
    </message>
    <message>
        <source>How much of the change comes from the plant, and how much from running it differently.</source>
        <translation>能耗变化中，多少来自设备本身，多少来自运行方式的改变。</translation>
    </message>
    <message>
        <source>The checks of the estimate</source>
        <translation>对估计的检验</translation>
    </message>
    <message>
        <source>How the estimate and its interval settled as readings of the new plant came in.</source>
        <translation>随着新设备读数的增加，估计值及其区间如何趋于稳定。</translation>
    </message>
    <message>
        <source>A year&apos;s energy, money and CO₂</source>
        <translation>全年的能耗、费用与 CO₂</translation>
    </message>
    <message>
        <source>At the reference conditions. The intervals hold the doubt about the saving, not about the prices.</source>
        <translation>按参考工况计算。区间反映节能量的不确定性，不含价格的不确定性。</translation>
    </message>
    <message>
        <source>What falls and what rises with the new plant.</source>
        <translation>改用新设备后，哪些下降，哪些上升。</translation>
    </message>
    <message>
        <source>Recommended settings</source>
        <translation>推荐运行参数</translation>
    </message>
    <message>
        <source>The comparison of methods</source>
        <translation>方法对比</translation>
    </message>
    <message>
        <source>Other methods on the same readings</source>
        <translation>其他方法在相同读数上的结果</translation>
    </message>
    <message>
        <source>Used as</source>
        <translation>用途</translation>
    </message>
    <message>
        <source>The estimate uses %1 of the %2 baseline rows and %3 of the %4 commissioning rows.</source>
        <translation>估计使用了基期 %2 行中的 %1 行，以及调试期 %4 行中的 %3 行。</translation>
    </message>
    <message>
        <source>The range of the readings in each period.</source>
        <translation>各时期读数的范围。</translation>
    </message>
    <message>
        <source>A model of the old plant&apos;s energy is fitted to the baseline readings. The few readings of the new plant then teach a smooth correction to it, a Gaussian process. The saving is the gap between the two at the same conditions.</source>
        <translation>先用基期读数拟合原设备的能耗模型，再用新设备的少量读数学习一个平滑的修正（高斯过程）。节能量是两者在相同工况下的差值。</translation>
    </message>
    <message>
        <source>Both plants are modelled from their readings by this method: %1. The saving is the gap between the two models at the same conditions.</source>
        <translation>新旧设备均由各自的读数建模，方法为：%1。节能量是两个模型在相同工况下的差值。</translation>
    </message>
    <message>
        <source>Data</source>
        <translation>数据</translation>
    </message>
    <message>
        <source>Methods</source>
        <translation>方法</translation>
    </message>
    <message>
        <source>At the meter: %1</source>
        <translation>表计实测：%1</translation>
    </message>
    <message>
        <source>The saving at the meter, added up since the reporting period began.</source>
        <translation>自报告期开始累计的实测节能量。</translation>
    </message>
    <message>
        <source>The saving under three sets of weather.</source>
        <translation>三种气象条件下的节能量。</translation>
    </message>
    <message>
        <source>The meter, before and after the works</source>
        <translation>改造前后的表计读数</translation>
    </message>
    <message>
        <source>After the works, the gap between the lines is the saving.</source>
        <translation>改造后，两条曲线之差即为节能量。</translation>
    </message>
    <message>
        <source>Each day&apos;s or bill&apos;s use against the outdoor temperature.</source>
        <translation>每天或每张账单的用能与室外温度的关系。</translation>
    </message>
    <message>
        <source>How well each model fits the baseline; the one in bold is used. CV(RMSE) is the typical error of a reading, and NMBE the bias.</source>
        <translation>各模型对基期的拟合程度，加粗者为所用模型。CV(RMSE) 是单个读数的典型误差，NMBE 是偏差。</translation>
    </message>
    <message>
        <source>Metered savings</source>
        <translation>实测节能量</translation>
    </message>
    <message>
        <source>The metered saving</source>
        <translation>实测节能量</translation>
    </message>
    <message>
        <source>A model of energy against outdoor temperature is fitted to the meter&apos;s readings before the works. Given the weather after them, it says what would have been used; the saving is that, less what was measured. Any other change at the site counts as saving too.</source>
        <translation>先用改造前的表计读数拟合能耗随室外温度变化的模型，再代入改造后的气象条件，得到不改造时的用能；减去实测值即为节能量。现场的其他变化也会计入节能量。</translation>
    </message>
    <message>
        <source>Cannot write in the folder %1.</source>
        <translation>无法写入文件夹 %1。</translation>
    </message>
    <message>
        <source>Recover unsaved work</source>
        <translation>恢复未保存的工作</translation>
    </message>
    <message>
        <source>Wattbench ended before &quot;%1&quot; was saved. Recover it as it was at %2?</source>
        <translation>Wattbench 在保存“%1”之前已退出。是否恢复到 %2 时的状态？</translation>
    </message>
    <message>
        <source>&amp;Recover</source>
        <translation>恢复(&amp;R)</translation>
    </message>
    <message>
        <source>Ask &amp;next time</source>
        <translation>下次再问(&amp;N)</translation>
    </message>
    <message>
        <source>&amp;Delete it</source>
        <translation>删除(&amp;D)</translation>
    </message>
    <message>
        <source>Write the test years&apos; forecasts as CSV or xlsx.</source>
        <translation>把测试年份的预测写入 CSV 或 xlsx。</translation>
    </message>
    <message>
        <source>Write the future years&apos; forecasts as CSV or xlsx.</source>
        <translation>把未来年份的预测写入 CSV 或 xlsx。</translation>
    </message>
    <message>
        <source>Write the cleaned table as CSV or xlsx.</source>
        <translation>把清洗后的表格写入 CSV 或 xlsx。</translation>
    </message>
    <message>
        <source>Write every flagged reading as CSV or xlsx.</source>
        <translation>把所有被标记的读数写入 CSV 或 xlsx。</translation>
    </message>
    <message>
        <source>Write the scores as CSV or xlsx.</source>
        <translation>把评分写入 CSV 或 xlsx。</translation>
    </message>
    <message>
        <source>Write the forecast as CSV or xlsx.</source>
        <translation>把预测写入 CSV 或 xlsx。</translation>
    </message>
    <message>
        <source>Write the table as CSV or xlsx.</source>
        <translation>把表格写入 CSV 或 xlsx。</translation>
    </message>
    <message>
        <source>Rank drivers as the annual study does, whatever the table&apos;s step.</source>
        <translation>无论表格的时间步长如何，都按年用电量研究的方式对解释变量排序。</translation>
    </message>
    <message>
        <source>Write each reading with its baseline and saving as CSV or xlsx.</source>
        <translation>把每个读数及其基期模型值和节能量写入 CSV 或 xlsx。</translation>
    </message>
    <message>
        <source>Write the coal-fired readings as CSV or xlsx.</source>
        <translation>把燃煤读数写入 CSV 或 xlsx。</translation>
    </message>
    <message>
        <source>Write the electric readings as CSV or xlsx.</source>
        <translation>把用电读数写入 CSV 或 xlsx。</translation>
    </message>
    <message>
        <source>A project saved by the window, or by --save.</source>
        <translation>由窗口或 --save 保存的项目。</translation>
    </message>
    <message>
        <source>Use this file in place of the project&apos;s data; may be repeated.</source>
        <translation>用此文件代替项目的数据；可重复使用。</translation>
    </message>
    <message>
        <source>Write the report, as .pdf or .html.</source>
        <translation>写出报告，格式为 .pdf 或 .html。</translation>
    </message>
    <message>
        <source>Save the project with its new data and results.</source>
        <translation>保存项目及其新的数据和结果。</translation>
    </message>
    <message>
        <source>The project has no readings. Give them with --data.</source>
        <translation>项目没有读数。请用 --data 给出。</translation>
    </message>
    <message>
        <source>%1 is a savings project, which has no forecast. Leave out --out.</source>
        <translation>%1 是节能量项目，没有预测值。请去掉 --out。</translation>
    </message>
    <message>
        <source>Importance</source>
        <translation>重要性</translation>
    </message>
    <message>
        <source>Rank the factors by a random forest, in place of the estimate.</source>
        <translation>用随机森林对影响因素排序，而不估计节能量。</translation>
    </message>
    <message>
        <source>Keep uses</source>
        <translation>保持用途</translation>
    </message>
    <message>
        <source>As in the window, --at, --bounds and --limits change no column&apos;s use.</source>
        <translation>与窗口一致，--at、--bounds 和 --limits 不改变任何列的用途。</translation>
    </message>
    <message>
        <source>Write every test forecast as CSV or xlsx.</source>
        <translation>把全部测试预测写入 CSV 或 xlsx。</translation>
    </message>
    <message>
        <source>Training part</source>
        <translation>训练集</translation>
    </message>
    <message>
        <source>Take the cleaned training part, as the window does.</source>
        <translation>与窗口一致，使用清洗后的训练集。</translation>
    </message>
    <message>
        <source>The options of the split and of cleaning need --training-part.</source>
        <translation>划分和清洗选项须与 --training-part 一起使用。</translation>
    </message>
    <message>
        <source>Write the modes and the residual as CSV or xlsx.</source>
        <translation>把模态和残差写入 CSV 或 xlsx。</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>语言</translation>
    </message>
    <message>
        <source>The language of messages and help.</source>
        <translation>消息和帮助所用的语言。</translation>
    </message>
    <message>
        <source>Quick training</source>
        <translation>快速训练</translation>
    </message>
    <message>
        <source>Dropout rate</source>
        <translation>随机失活率</translation>
    </message>
    <message>
        <source>The NEM12 file has no line of interval readings. Download it again.</source>
        <translation>该 NEM12 文件没有分时读数行。请重新下载。</translation>
    </message>
    <message>
        <source>Line %1 gives no interval length, as NEM12 does in a channel&apos;s ninth cell. Download the file again.</source>
        <translation>第 %1 行没有给出时段长度（NEM12 规定在通道行的第九个单元格）。请重新下载文件。</translation>
    </message>
    <message>
        <source>Line %1 is not a date and a day of its channel&apos;s intervals, as NEM12 requires. Download the file again.</source>
        <translation>第 %1 行不符合 NEM12 的要求：应为一个日期及该通道全天各时段的读数。请重新下载文件。</translation>
    </message>
    <message>
        <source>This is a NEM13 file of register readings. Ask for the interval readings in NEM12, or save the dates and amounts as CSV.</source>
        <translation>这是记录累计示数的 NEM13 文件。请索取 NEM12 格式的分时读数，或将日期和用量另存为 CSV。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is held by the project, not read from a file.</source>
        <translation>“%1”保存在项目中，并非读自文件。</translation>
    </message>
    <message>
        <source>%1 has changed or moved since it was opened.</source>
        <translation>%1 在打开之后已被更改或移动。</translation>
    </message>
    <message>
        <source>The value of &quot;%1&quot; cannot be written as a flag.</source>
        <translation>“%1”的值无法写成命令行选项。</translation>
    </message>
    <message>
        <source>The step&apos;s command has no flag for some of what you chose.</source>
        <translation>部分所选设置在此步骤的命令中没有对应的选项。</translation>
    </message>
    <message>
        <source>%1 lacks columns that the project needs: %2. It has: %3. Rename them, or make a project for this file.</source>
        <translation>%1 缺少项目所需的列：%2。现有的列：%3。请重命名这些列，或为该文件另建项目。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; takes the place of the project&apos;s &quot;%2&quot;.</source>
        <translation>以“%1”代替项目中的“%2”。</translation>
    </message>
    <message>
        <source>Kept from the project: %1.</source>
        <translation>沿用项目中的文件：%1。</translation>
    </message>
    <message>
        <source>Manual corrections that were made for other readings are dropped: %1.</source>
        <translation>已舍弃针对其他读数所作的手动修正：%1 项。</translation>
    </message>
    <message>
        <source>The project&apos;s test date, %1, does not suit these readings, so their last tenth is the test.</source>
        <translation>项目的测试起始时间 %1 不适用于这些读数，因此以其最后十分之一作为测试集。</translation>
    </message>
    <message>
        <source>The high and low typed for tomorrow are dropped, since these readings end at another time.</source>
        <translation>这些读数的结束时间不同，因此已舍弃为明天输入的最高和最低气温。</translation>
    </message>
    <message>
        <source>These readings are %1 apart, and the project&apos;s were %2, so steps ahead are now %3.</source>
        <translation>这些读数的间隔为 %1，而项目的为 %2，因此提前步数现为 %3。</translation>
    </message>
    <message>
        <source>These readings lack weather that the project had: %1.</source>
        <translation>这些读数缺少项目原有的气象列：%1。</translation>
    </message>
    <message>
        <source>The forecast comes from the project&apos;s saved model, %1, which is not trained on these readings.</source>
        <translation>预测来自项目中保存的模型 %1，它未在这些读数上训练。</translation>
    </message>
    <message>
        <source>The project&apos;s readings are simulated, so give both periods: --data BASELINE --data COMMISSIONING, or one file with a column of periods.</source>
        <translation>项目的读数是模拟的，因此请给出两个时期：--data 基期文件 --data 调试期文件，或一个带有时期列的文件。</translation>
    </message>
    <message>
        <source>The project&apos;s metered savings are of other data, and are left out.</source>
        <translation>项目的实测节能量属于其他数据，未列入。</translation>
    </message>
    <message>
        <source>The project&apos;s periods and excluded dates are applied to this meter too.</source>
        <translation>项目的各时期和排除的日期同样用于这块表计。</translation>
    </message>
    <message>
        <source>The project&apos;s estimate for a new plant is of other data, and is left out.</source>
        <translation>项目对新设备的估计属于其他数据，未列入。</translation>
    </message>
    <message>
        <source>The project&apos;s test years do not suit this table, and are chosen afresh.</source>
        <translation>项目的测试年份不适用于这张表，已重新选择。</translation>
    </message>
    <message>
        <source>The project&apos;s scenarios are applied to this table too, for: %1.</source>
        <translation>项目的情景同样用于这张表，涉及：%1。</translation>
    </message>
    <message>
        <source>The step &quot;%1&quot; failed. %2</source>
        <translation>步骤“%1”失败。%2</translation>
    </message>
    <message>
        <source>Drying time (h)</source>
        <translation>干燥时间 (h)</translation>
    </message>
    <message>
        <source>The step&apos;s command needs a file that is not open.</source>
        <translation>此步骤的命令需要一个尚未打开的文件。</translation>
    </message>
    <message>
        <source>The training part is not known yet.</source>
        <translation>训练集尚未确定。</translation>
    </message>
    <message>
        <source>The readings come from the oven simulator, not from a file.</source>
        <translation>读数来自干燥箱模拟器，而非文件。</translation>
    </message>
    <message>
        <source>Decision trees</source>
        <translation>决策树</translation>
    </message>
    <message>
        <source>A dot is one step or token with all its channels. Bold lines show what the last dot of each row reads.</source>
        <translation>每个圆点是一个时间步或词元，包含其全部通道。加粗的线表示每行最后一个圆点读取的内容。</translation>
    </message>
    <message>
        <source>“%1”</source>
        <translation>“%1”</translation>
    </message>
    <message>
        <source>“%1: %2”</source>
        <translation>“%1：%2”</translation>
    </message>
    <message>
        <source>Its accuracy is unknown: no year could be scored.</source>
        <translation>准确度未知：没有可评分的年份。</translation>
    </message>
    <message>
        <source>In a test, the model was fitted up to %1 and given the true drivers of the next %2 years. It was off by %3% on average, against %4% for continuing a straight line, and %5% of those years fell inside its interval.</source>
        <translation>测试中，模型用截至 %1 年的数据拟合，并已知其后 %2 年解释变量的真实值。其平均误差为 %3%，直线外推为 %4%；这些年份中有 %5% 落在其区间内。</translation>
    </message>
    <message>
        <source>The past years, and the three scenarios with the interval of the base.</source>
        <translation>历年数据、三种情景，以及基准情景的区间。</translation>
    </message>
    <message>
        <source>The outlook, year by year</source>
        <translation>逐年展望</translation>
    </message>
    <message>
        <source>Each scenario, with its %1% interval.</source>
        <translation>各情景及其 %1% 区间。</translation>
    </message>
    <message>
        <source>The test years, forecast from the years before them.</source>
        <translation>用此前各年的数据预测测试年份。</translation>
    </message>
    <message>
        <source>MAPE is the mean error in percent, and MAE in the target&apos;s unit; RMSE weighs large errors more.</source>
        <translation>MAPE 是以百分比计的平均误差，MAE 以目标变量的单位计；RMSE 对大误差更敏感。</translation>
    </message>
    <message>
        <source>Other models on the same years</source>
        <translation>其他模型在相同年份上的结果</translation>
    </message>
    <message>
        <source>The ranking of the drivers</source>
        <translation>解释变量的排序</translation>
    </message>
    <message>
        <source>What moves with it</source>
        <translation>与之同步变化的因素</translation>
    </message>
    <message>
        <source>The leading drivers by two measures of a random forest. Moving together is no proof of cause.</source>
        <translation>按随机森林的两种指标排在前列的解释变量。同步变化并不证明因果关系。</translation>
    </message>
    <message>
        <source>Model: %1, fitted on every year up to %2. Where no assumption was typed, the base scenario takes the table&apos;s later values of a driver or else continues its trend, and low and high move that trend by a third. The intervals come from the model&apos;s past errors, and take each scenario&apos;s drivers as given.</source>
        <translation>模型：%1，用截至 %2 年的所有年份拟合。未输入假设时，基准情景采用表中解释变量的后续取值，否则延续其趋势；低、高情景将该趋势增减三分之一。区间来自模型以往的误差，并把各情景的解释变量视为已知。</translation>
    </message>
    <message>
        <source>For the test, the drivers were chosen and the model fitted on the training years alone. %1</source>
        <translation>测试时，解释变量的选择和模型的拟合只使用训练年份。%1</translation>
    </message>
    <message>
        <source>The test of the model</source>
        <translation>模型测试</translation>
    </message>
    <message>
        <source>%1: left out. %2</source>
        <translation>%1：未列入。%2</translation>
    </message>
    <message>
        <source>A report cannot be named %1. End its name with .pdf or .html.</source>
        <translation>报告不能命名为 %1。文件名请以 .pdf 或 .html 结尾。</translation>
    </message>
    <message>
        <source>There is no estimate yet. %1</source>
        <translation>尚无估计结果。%1</translation>
    </message>
    <message>
        <source>All pages</source>
        <translation>所有页</translation>
    </message>
    <message>
        <source>Electricity (kW)</source>
        <translation>电负荷 (kW)</translation>
    </message>
    <message>
        <source>Heating (MMBtu/h)</source>
        <translation>热负荷 (MMBtu/h)</translation>
    </message>
    <message>
        <source>Cooling (tons)</source>
        <translation>冷负荷 (tons)</translation>
    </message>
    <message>
        <source>Dry bulb (°C)</source>
        <translation>干球温度 (°C)</translation>
    </message>
    <message>
        <source>Relative humidity (%)</source>
        <translation>相对湿度 (%)</translation>
    </message>
    <message>
        <source>Pressure (hPa)</source>
        <translation>气压 (hPa)</translation>
    </message>
    <message>
        <source>Wind speed (m/s)</source>
        <translation>风速 (m/s)</translation>
    </message>
    <message>
        <source>Outdoor temperature (°C)</source>
        <translation>室外温度 (°C)</translation>
    </message>
    <message>
        <source>Shutdown</source>
        <translation>停工</translation>
    </message>
    <message>
        <source>Population (thousand)</source>
        <translation>人口 (千人)</translation>
    </message>
    <message>
        <source>Households (thousand)</source>
        <translation>户数 (千户)</translation>
    </message>
    <message>
        <source>Urban share (%)</source>
        <translation>城镇化率 (%)</translation>
    </message>
    <message>
        <source>Farm workers (thousand)</source>
        <translation>第一产业从业人员 (千人)</translation>
    </message>
    <message>
        <source>Service workers (thousand)</source>
        <translation>第三产业从业人员 (千人)</translation>
    </message>
    <message>
        <source>Industrial output (index)</source>
        <translation>工业产出 (指数)</translation>
    </message>
    <message>
        <source>Farm output (index)</source>
        <translation>农业产出 (指数)</translation>
    </message>
    <message>
        <source>Retail sales (million)</source>
        <translation>零售总额 (百万)</translation>
    </message>
    <message>
        <source>Sales tax (million)</source>
        <translation>销售税 (百万)</translation>
    </message>
    <message>
        <source>Exports (million)</source>
        <translation>出口额 (百万)</translation>
    </message>
    <message>
        <source>Imports (million)</source>
        <translation>进口额 (百万)</translation>
    </message>
    <message>
        <source>Public investment (million)</source>
        <translation>公共投资 (百万)</translation>
    </message>
    <message>
        <source>Consumer prices (index)</source>
        <translation>居民消费价格 (指数)</translation>
    </message>
    <message>
        <source>Floor area (thousand m2)</source>
        <translation>建筑面积 (千平方米)</translation>
    </message>
    <message>
        <source>Road length (km)</source>
        <translation>公路里程 (km)</translation>
    </message>
    <message>
        <source>Cars (thousand)</source>
        <translation>汽车保有量 (千辆)</translation>
    </message>
    <message>
        <source>Rail freight (kt)</source>
        <translation>铁路货运量 (kt)</translation>
    </message>
    <message>
        <source>Tourists (thousand)</source>
        <translation>游客人数 (千人)</translation>
    </message>
    <message>
        <source>Irrigated land (kha)</source>
        <translation>灌溉面积 (千公顷)</translation>
    </message>
    <message>
        <source>Coal output (kt)</source>
        <translation>原煤产量 (kt)</translation>
    </message>
    <message>
        <source>Gas use (million m3)</source>
        <translation>天然气消费量 (百万立方米)</translation>
    </message>
    <message>
        <source>Electricity price (index)</source>
        <translation>电价 (指数)</translation>
    </message>
    <message>
        <source>Coal price (index)</source>
        <translation>煤价 (指数)</translation>
    </message>
    <message>
        <source>Oil price (index)</source>
        <translation>油价 (指数)</translation>
    </message>
    <message>
        <source>Mean temperature (°C)</source>
        <translation>年平均气温 (°C)</translation>
    </message>
    <message>
        <source>July temperature (°C)</source>
        <translation>7月气温 (°C)</translation>
    </message>
    <message>
        <source>Heating degree days</source>
        <translation>供暖度日数</translation>
    </message>
    <message>
        <source>Rainfall (mm)</source>
        <translation>降水量 (mm)</translation>
    </message>
    <message>
        <source>Mean humidity (%)</source>
        <translation>年平均湿度 (%)</translation>
    </message>
    <message>
        <source>August humidity (%)</source>
        <translation>8月相对湿度 (%)</translation>
    </message>
    <message>
        <source>Sunshine (h)</source>
        <translation>日照时数 (h)</translation>
    </message>
    <message>
        <source>Electricity (GWh)</source>
        <translation>用电量 (GWh)</translation>
    </message>
    <message>
        <source>Grid CO2 (kt)</source>
        <translation>电网 CO2 排放 (kt)</translation>
    </message>
    <message>
        <source>Peak price</source>
        <translation>峰时电价</translation>
    </message>
    <message>
        <source>Flat price</source>
        <translation>平时电价</translation>
    </message>
    <message>
        <source>Valley price</source>
        <translation>谷时电价</translation>
    </message>
    <message>
        <source>Column names</source>
        <translation>列名</translation>
    </message>
    <message>
        <source>The headings of the simulated readings.</source>
        <translation>模拟读数的列标题。</translation>
    </message>
    <message>
        <source>Give the oven&apos;s columns %1 different names (--column-names).</source>
        <translation>请为干燥箱的各列给出 %1 个不同的名称（--column-names）。</translation>
    </message>
    <message>
        <source>Source</source>
        <translation>来源</translation>
    </message>
    <message>
        <source>nothing yet</source>
        <translation>暂无内容</translation>
    </message>
    <message>
        <source>Plot: %1</source>
        <translation>图表：%1</translation>
    </message>
    <message>
        <source>Table: %1</source>
        <translation>表格：%1</translation>
    </message>
    <message>
        <source>Page %1 of %2</source>
        <translation>第 %1 页，共 %2 页</translation>
    </message>
    <message>
        <source>%1 Save the project, then copy again for the command that reruns it.</source>
        <translation>%1请先保存项目，再次复制即可得到重新运行该项目的命令。</translation>
    </message>
    <message>
        <source>%1 So this reruns the saved project.</source>
        <translation>%1因此该命令重新运行已保存的项目。</translation>
    </message>
    <message>
        <source>There are %1 drivers, and only %2 years to learn from. Use reaches %3 GWh in those years, and %4 GWh by %5.</source>
        <translation>解释变量有 %1 个，可供学习的却只有 %2 年。这些年份的用电量最高为 %3 GWh，到 %5 年则达到 %4 GWh。</translation>
    </message>
    <message>
        <source>The drivers that really matter are ranked: %1.</source>
        <translation>真正起作用的解释变量的排名：%1。</translation>
    </message>
    <message>
        <source>The highest forecast is %1 GWh, against %2 in the training years and a true %3. The MAPE is %4%.</source>
        <translation>最高的预测值为 %1 GWh，而训练年份的最高值为 %2，实际达到了 %3。MAPE 为 %4%。</translation>
    </message>
    <message>
        <source>Importance, and the limit of forests</source>
        <translation>重要性与随机森林的局限</translation>
    </message>
    <message>
        <source>This is a simulated region: its yearly electricity use, and many candidate drivers. Most of them rise over the years, as the use does, but few have any effect on it. The shaded years are kept back for a test.</source>
        <translation>这是一个模拟地区：逐年的用电量，以及许多候选的解释变量。其中多数和用电量一样逐年上升，真正对它有影响的却很少。阴影部分的年份留作测试。</translation>
    </message>
    <message>
        <source>A random forest grows many decision trees on the training years. To see what it relies on, shuffle one driver and measure how far the error rises. Here we know the truth, as the region is simulated. With real data, and so few years, trust only the longest bars.</source>
        <translation>随机森林在训练年份上生长许多棵决策树。要知道它依赖什么，就打乱某个解释变量，看误差上升多少。这个地区是模拟的，所以我们知道真相。换成真实数据，年份又这么少，就只能相信最长的几个条形。</translation>
    </message>
    <message>
        <source>A forest ranks well, but can it forecast? Each tree sorts a year into a leaf, and answers with the mean of the training years in that leaf. A mean never exceeds its largest member, so however far the drivers grow, the forecast runs flat.</source>
        <translation>随机森林擅长排序，但它能预测吗？每棵树把某一年归入一个叶节点，再用该节点中训练年份的均值作答。均值不可能超过其中的最大值，所以无论解释变量增长多少，预测都只能走平。</translation>
    </message>
    <message>
        <source>choose the model &quot;RF, all drivers&quot;, and press Train.</source>
        <translation>选择模型“RF（全部变量）”，再单击“训练”。</translation>
    </message>
    <message>
        <source>choose the model &quot;Elasticities&quot;, and press Train.</source>
        <translation>选择模型“弹性系数法”，再单击“训练”。</translation>
    </message>
    <message>
        <source>Permutation importance. MSE is the trees&apos; squared error on rows that they did not see, MSE_{j} the same with variable j shuffled, and y the target.</source>
        <translation>置换重要性。MSE 是各棵树在未见过的行上的均方误差，MSE_{j} 是打乱变量 j 之后的均方误差，y 是目标变量。</translation>
    </message>
    <message>
        <source>A longer bar matters more; its whisker spans the seeds. Impurity credits even noise, and variables that move together share their credit. Drag the dashed line to tick those above it.</source>
        <translation>条形越长越重要，须线表示不同随机种子下的范围。不纯度连噪声也会计入贡献；同步变化的变量会分摊贡献。拖动虚线即可勾选高于它的变量。</translation>
    </message>
    <message>
        <source>Every later step needs one table: a row for each time step, and a column for each series. Import guesses the file&apos;s layout, clock and units, and gives each column a role: loads are forecast, and weather helps to forecast them.</source>
        <translation>后续各步都需要一张表：每个时间步一行，每个序列一列。导入时会推测文件的格式、时钟和单位，并为每列指定角色：负荷是预测的对象，气象用来辅助预测。</translation>
    </message>
    <message>
        <source>Row i lies i steps of Δt after the first time, t_{0}. A step without a reading stays in the table as a blank.</source>
        <translation>第 i 行位于起始时刻 t_{0} 之后 i 个步长 Δt 处。没有读数的时间步仍留在表中，值为空。</translation>
    </message>
    <message>
        <source>Hold the raw lines at the left against the parsed rows at the right. Then open the plot: swapped days and months, or a wrong unit, show at once.</source>
        <translation>请对照左侧的原始行和右侧解析后的行，再查看图表：日与月颠倒或单位有误，一眼就能看出。</translation>
    </message>
    <message>
        <source>A model learns a meter&apos;s faults as readily as its load. The robust method has a test for each kind: impossible values, spikes, dropouts, stuck meters and shifts. The paper&apos;s method has one test, the smoothed Z-score.</source>
        <translation>模型会把表计的异常当作负荷一并学去。稳健方法对每类异常各有一项检验：不可能的值、尖峰、掉零、卡滞和偏移。论文的方法只有一项检验，即平滑 Z 分数。</translation>
    </message>
    <message>
        <source>μ_{t} and σ_{t} are the mean and standard deviation of the smoothed series over the week before. By default, the paper&apos;s method flags the reading x_{t} if z_{t} exceeds 2.5.</source>
        <translation>μ_{t} 和 σ_{t} 是此前一周平滑序列的均值和标准差。默认情况下，z_{t} 超过 2.5 时，论文的方法就标记读数 x_{t}。</translation>
    </message>
    <message>
        <source>Grey is the raw series and colour the cleaned one. Crosses mark flagged readings, shading long faults, and dots filled values. Click a fault in the table to zoom to it.</source>
        <translation>灰色是原始序列，彩色是清洗后的序列。叉号是被标记的读数，阴影是持续较久的异常，圆点是填补值。单击表中的异常即可放大查看。</translation>
    </message>
    <message>
        <source>Look before you model. Loads follow the clock, the calendar and the weather, and each tab shows one of these rhythms. A day is unusual if its use is far from what its weather and day type explain.</source>
        <translation>建模之前先观察。负荷随时刻、日历和气象而变化，每个选项卡展示其中一种规律。如果某天的用量远离其气象和日类型所能解释的水平，这一天就是异常日。</translation>
    </message>
    <message>
        <source>E_{d} is the use of day d, Ê_{d} what a regression expects, and σ the spread of their difference on ordinary days. By default a day is unusual beyond ±4, if it is also 5% off.</source>
        <translation>E_{d} 是第 d 天的用量，Ê_{d} 是回归给出的预期值，σ 是普通日两者之差的离散程度。默认情况下，超出 ±4 且偏差达到 5% 的日子即为异常日。</translation>
    </message>
    <message>
        <source>In the heat map, a band along the days is a daily timetable. The duration curve shows how long a load is reached. Against temperature, a rise to the left is heating, and to the right cooling.</source>
        <translation>热力图中沿日期方向延伸的色带反映每日作息。持续曲线显示达到某一负荷的时间有多长。在负荷与温度的关系图中，向左升高是供暖，向右升高是供冷。</translation>
    </message>
    <message>
        <source>Spearman&apos;s coefficient correlates ranks, so it finds any steady rise or fall, straight or curved. Autocorrelation compares a series with its own past. The first picks the weather inputs, and the second how much history to read.</source>
        <translation>Spearman 相关系数比较的是秩，因此无论直线还是曲线，只要单调升降都能发现。自相关系数比较序列与其自身的过去。前者用于选择气象输入，后者用于确定读取多长的历史。</translation>
    </message>
    <message>
        <source>R_{x} and R_{y} are the ranks of two series. u_{t} is a reading less the mean, and k the lag in steps.</source>
        <translation>R_{x} 和 R_{y} 是两个序列的秩。u_{t} 是读数减去均值，k 是滞后步数。</translation>
    </message>
    <message>
        <source>A cell near +1 means that two series rise together, and near −1 that one falls as the other rises. Click it for its scatter plot. Below, stems beyond the band are more than chance, and a peak marks a cycle.</source>
        <translation>单元格接近 +1 表示两个序列同升同降，接近 −1 表示一升一降。单击单元格可查看散点图。下图中超出置信带的竖线并非偶然，峰值对应一个周期。</translation>
    </message>
    <message>
        <source>A random forest learns each load&apos;s change from its last reading. Shuffle a variable that it relies on, and its error rises. Unlike a correlation, this also finds effects that bend or depend on other variables.</source>
        <translation>随机森林学习每种负荷相对最后一个读数的变化量。打乱它所依赖的变量，误差就会上升。与相关系数不同，这种方法还能发现非单调的、或依赖于其他变量的影响。</translation>
    </message>
    <message>
        <source>Variational mode decomposition (VMD) splits a load into K modes, each a narrow band around its own frequency: the trend, the daily cycle, and faster ones. Each is simpler than the whole. A larger alpha narrows the bands.</source>
        <translation>变分模态分解（VMD）把负荷分成 K 个模态，每个模态是围绕各自中心频率的一个窄带：趋势、日周期以及更快的波动。每个模态都比整体简单。惩罚因子 alpha 越大，频带越窄。</translation>
    </message>
    <message>
        <source>ŷ and û_{k} are the spectra of the load and of mode k at frequency f. The centre f_{k} then moves to the mode&apos;s mean frequency, and both steps repeat.</source>
        <translation>ŷ 和 û_{k} 是负荷和第 k 个模态在频率 f 处的频谱。随后中心频率 f_{k} 移到该模态的平均频率，这两步反复进行。</translation>
    </message>
    <message>
        <source>The load is at the top, then its modes from slow to fast, each with its period and its own scale. With the residual they add up to the load. In the spectra, two modes on one peak mean that K is too large.</source>
        <translation>最上方是负荷，其下是由慢到快的各模态，各自标有周期，纵轴刻度各不相同。各模态加上残差等于负荷。在频谱中，如果两个模态落在同一个峰上，说明 K 过大。</translation>
    </message>
    <message>
        <source>A model turns a window of the past into the steps ahead. A network learns by nudging its weights to lower the loss, pass after pass (epochs). The validation part says when to stop, and the test part is kept for the score.</source>
        <translation>模型根据过去的一段窗口给出未来各步的值。网络通过一轮又一轮地调整权重来降低损失。验证集决定何时停止，测试集则留作最终评分。</translation>
    </message>
    <message>
        <source>y_{m} is load m, scaled, ŷ_{m} its forecast and w_{m} its weight. The power p is 1 by default, and 2 as published.</source>
        <translation>y_{m} 是缩放后的第 m 种负荷，ŷ_{m} 是其预测值，w_{m} 是其权重。指数 p 默认为 1，论文原版为 2。</translation>
    </message>
    <message>
        <source>Both loss curves should fall. If only the training loss does, the network is learning its samples by heart, so the epoch with the least validation loss is kept. Other tabs draw the model and its attention.</source>
        <translation>两条损失曲线都应下降。如果只有训练损失下降，说明网络在死记样本，所以保留的是验证损失最小的一轮。其他选项卡绘出模型结构及其注意力权重。</translation>
    </message>
    <message>
        <source>A forecast is judged on readings that training never saw, and against the simplest rival: persistence, which repeats the last reading. A model that cannot beat it has learnt nothing of use.</source>
        <translation>评判预测要用训练时从未见过的读数，并与最简单的对手比较：持续法，即直接沿用最后一个读数。连它都胜不过的模型，等于没有学到有用的东西。</translation>
    </message>
    <message>
        <source>y is a reading and ŷ its forecast. MAE is the mean of |y − ŷ|; RMSE weighs large misses more.</source>
        <translation>y 是读数，ŷ 是其预测值。MAE 是 |y − ŷ| 的均值；RMSE 对大的偏差更敏感。</translation>
    </message>
    <message>
        <source>The coloured forecast should follow the actual line, and its band should hold about the stated share of the readings. Residuals should look like noise: a pattern is something that the model missed.</source>
        <translation>彩色的预测曲线应紧跟实际值，预测区间应包含大约所标比例的读数。残差应当像噪声：如果呈现规律，说明模型遗漏了某些信息。</translation>
    </message>
    <message>
        <source>Models are comparable only on the same readings, and a small lead may be luck. The backtest repeats the test in other seasons. The look-ahead check shows what the paper&apos;s protocol gains by letting the future into the inputs.</source>
        <translation>模型只有在相同的读数上才可比较，微小的领先可能只是运气。回测在其他季节重复测试。前视检查则显示，论文方案因让未来信息进入输入而使成绩虚高了多少。</translation>
    </message>
    <message>
        <source>y is a reading and ŷ its forecast. S is the skill, and MAE_{0} the error of persistence.</source>
        <translation>y 是读数，ŷ 是其预测值。S 是技巧得分，MAE_{0} 是持续法的误差。</translation>
    </message>
    <message>
        <source>The best model heads the table. Another is really behind only if its gap exceeds the noise beside it. Select rows to see below at which hours, days and peaks they err.</source>
        <translation>最好的模型排在表首。其他模型只有在差距超过旁边所列的噪声时，才算真正落后。选中若干行，可在下方查看它们在哪些时段、日期和峰值上出错。</translation>
    </message>
    <message>
        <source>A saving cannot be metered, because the old plant is gone when the new one runs. So each plant gets a model of its energy: the old from many baseline readings, the new from a few at commissioning.</source>
        <translation>节能量无法直接计量，因为新设备运行时原设备已不复存在。所以要为两者各建一个能耗模型：原设备用大量基期读数，新设备用调试期的少量读数。</translation>
    </message>
    <message>
        <source>A row holds the energy E of one run, and its factors x_{1} to x_{n}: settings that you choose, and conditions that you do not. ε is the meter&apos;s noise.</source>
        <translation>每行包含一次运行的能耗 E 及其影响因素 x_{1} 至 x_{n}：既有可以选择的运行参数，也有无法选择的给定条件。ε 是表计噪声。</translation>
    </message>
    <message>
        <source>A box holds the middle half of a period&apos;s readings, with a line at the median. Where a factor&apos;s two boxes differ, the plants ran differently, and comparing their mean energies would mislead.</source>
        <translation>箱体包含某一时期居中的一半读数，箱内的线是中位数。如果某个因素的两个箱体不同，说明两台设备的运行条件不同，直接比较平均能耗会产生误导。</translation>
    </message>
    <message>
        <source>Both models are asked the same question: how much energy at the reference conditions? The difference is the saving. By default the new plant borrows the shape of the old plant&apos;s model, so its few readings need only fix a ratio.</source>
        <translation>向两个模型提出同一个问题：在参考工况下能耗是多少？两者之差就是节能量。默认情况下，新设备沿用原设备模型的形状，少量读数只需确定一个比值。</translation>
    </message>
    <message>
        <source>f_{0} models the old plant and f_{1} the new; x_{r} is the reference, and g a nearly constant ratio.</source>
        <translation>f_{0} 是原设备的模型，f_{1} 是新设备的模型；x_{r} 是参考工况，g 是近似恒定的比值。</translation>
    </message>
    <message>
        <source>The line is the saving as estimated from the first 3, 4, 5… commissioning readings, and the band its interval. Once the band is narrow enough for your decision, you have measured enough.</source>
        <translation>曲线是依次用前 3、4、5……个调试期读数估计出的节能量，色带是其区间。当色带窄到足以做出决策时，读数就够了。</translation>
    </message>
    <message>
        <source>A random forest learns a plant&apos;s energy from the factors. Shuffle one that it relies on, and its error rises. A factor that hardly varied in the readings looks unimportant, whatever it could do.</source>
        <translation>随机森林根据各影响因素学习设备的能耗。打乱它所依赖的因素，误差就会上升。在读数中几乎没有变化的因素，无论实际作用多大，都会显得不重要。</translation>
    </message>
    <message>
        <source>Transfer learning lets many old readings help a few new ones. The paper&apos;s TrAdaBoost.R2 fits both, round after round: old rows that it misses lose weight, as they are unlike the new plant, and new rows that it misses gain weight.</source>
        <translation>迁移学习让大量旧读数帮助少量新读数。论文采用的 TrAdaBoost.R2 一轮轮地同时拟合两者：拟合不好的旧样本与新设备不相似，权重降低；拟合不好的新样本则权重提高。</translation>
    </message>
    <message>
        <source>e(i) is row i&apos;s error over the largest. For the m old rows, b = 1 + √(2 ln m / N) with N rounds. For new rows, b is below 1, and smaller the better they fit.</source>
        <translation>e(i) 是第 i 行的误差与最大误差之比。对 m 个旧样本，b = 1 + √(2 ln m / N)，N 为轮数。对新样本，b 小于 1，拟合越好 b 越小。</translation>
    </message>
    <message>
        <source>Trust the method with the least left-out error: it best predicts new readings that it has not seen. The plots show the weight passing from the baseline rows to the commissioning rows.</source>
        <translation>留出误差最小的方法最可信：它对未见过的新读数预测得最准。图中显示权重如何从基期样本转移到调试期样本。</translation>
    </message>
    <message>
        <source>A model of the new plant can be asked about settings that were never run. The search finds those that use least within your bounds and limits. It ranks by use, as the saving also grows when both plants waste more.</source>
        <translation>有了新设备的模型，就可以考察从未运行过的参数。搜索会在给定的范围和限值内找出能耗最低的运行参数。排序依据是能耗而非节能量，因为两台设备都更浪费时，节能量也会变大。</translation>
    </message>
    <message>
        <source>f_{1} is the new plant&apos;s model, s the settings and c the given conditions. An outcome h, such as drying time, keeps to its limits a and b.</source>
        <translation>f_{1} 是新设备的模型，s 是运行参数，c 是给定条件。干燥时间等运行结果 h 须保持在限值 a 与 b 之间。</translation>
    </message>
    <message>
        <source>The heat map shows the model over two factors, with the others at their sliders. Dots and rings are readings. Grey lies beyond them: there the model guesses, so make a trial run first.</source>
        <translation>热力图显示模型随两个因素的变化，其余因素取滑块的值。圆点和圆圈是读数。灰色区域超出了读数范围，模型在那里只是猜测，请先试运行。</translation>
    </message>
    <message>
        <source>With a simulated oven the true saving is known, so a method&apos;s error can be measured. These experiments repeat the paper&apos;s on our reconstruction of its oven. They compare methods, and say nothing about a real oven.</source>
        <translation>在模拟的干燥箱中真实节能量是已知的，因此可以测出各方法的误差。这些实验在我们重建的干燥箱上重复论文的实验，只用于比较方法，不代表任何真实的干燥箱。</translation>
    </message>
    <message>
        <source>Air of speed v, density ρ and specific heat C crosses area A, heated from T_{0} to T for the drying time t. η is the boiler&apos;s efficiency.</source>
        <translation>流速为 v、密度为 ρ、比热容为 C 的空气流过面积 A，在干燥时间 t 内由 T_{0} 加热到 T。η 是锅炉效率。</translation>
    </message>
    <message>
        <source>The curves give the error on fresh runs, on a logarithmic scale, as samples or rounds grow: lower is better. Transfer pays where a curve lies below that of the commissioning rows alone.</source>
        <translation>曲线以对数刻度给出随样本数或轮数增加、在新的运行数据上的误差：越低越好。某条曲线低于仅用调试期样本的曲线时，说明迁移有益。</translation>
    </message>
    <message>
        <source>A mild winter lowers a bill without any works. So a model learns how the building used energy before the works, and says what it would have used afterwards, in the weather that came. The meter&apos;s shortfall is the saving.</source>
        <translation>即使不做改造，暖冬也会让账单变少。因此先用模型学习建筑改造前的用能规律，再推算它在改造后的实际气象下本应消耗多少。表计读数比推算值少的部分就是节能量。</translation>
    </message>
    <message>
        <source>f_{0} is the baseline model, T_{t} the temperature and E_{t} the metered energy, summed over the reporting period. Some models also read the time of week.</source>
        <translation>f_{0} 是基期模型，T_{t} 是温度，E_{t} 是实测能耗，对整个报告期求和。有的模型还会读取一周中的时刻。</translation>
    </message>
    <message>
        <source>A region&apos;s use follows drivers such as output, population and prices. Models learn from the earlier years and are tested on the later ones. Any two growing series look alike, so their growth rates say more than their levels.</source>
        <translation>一个地区的用电量随产值、人口、价格等解释变量而变化。模型用较早的年份学习，用较晚的年份测试。任何两个增长的序列看起来都很相似，所以增长率比水平值更能说明问题。</translation>
    </message>
    <message>
        <source>y_{t} is a series in year t, and g_{t} its growth: 0.05 is about 5% a year.</source>
        <translation>y_{t} 是序列在第 t 年的值，g_{t} 是其增长率：0.05 约为每年 5%。</translation>
    </message>
    <message>
        <source>Click a driver to plot it with the target; the test years are shaded. If the target then leaves its earlier range, a model has to extrapolate, which not every kind can.</source>
        <translation>单击某个解释变量，可将其与目标变量一同绘出；阴影部分是测试年份。如果目标变量在这些年份超出了以往的范围，模型就必须外推，而并非每种模型都能外推。</translation>
    </message>
    <message>
        <source>With more drivers than years, a model can fit anything. A random forest ranks them: shuffle one that it relies on, and its error rises. By default growth counts for three quarters, since levels favour whatever has a trend.</source>
        <translation>解释变量比年份还多时，模型什么都能拟合。随机森林可以为它们排序：打乱它所依赖的变量，误差就会上升。默认情况下增长率占四分之三的权重，因为水平值偏向任何带趋势的变量。</translation>
    </message>
    <message>
        <source>The default combines five models that extend growth, weighted by a backtest. The paper&apos;s deep belief network, and forests, learn levels: they cannot follow a target far beyond the range of their training years.</source>
        <translation>默认模型组合了五个延续增长的模型，权重由回测确定。论文的深度信念网络和随机森林学习的是水平值：目标变量远超训练年份的范围时，它们就跟不上了。</translation>
    </message>
    <message>
        <source>ŷ_{m,t} is model m&apos;s forecast of year t. Its weight w_{m} is a prior weight over its backtest error, scaled so that the weights sum to 1.</source>
        <translation>ŷ_{m,t} 是模型 m 对第 t 年的预测值。权重 w_{m} 等于先验权重除以其回测误差，再归一化使总和为 1。</translation>
    </message>
    <message>
        <source>To the right of the vertical line the model knows the drivers, but not the target. It should stay nearer to the actual dots than the dashed linear drift does, and its band should hold most of them.</source>
        <translation>在竖线右侧，模型知道解释变量，但不知道目标变量。它应比虚线所示的线性漂移更接近实际值的圆点，其区间也应包含大多数圆点。</translation>
    </message>
    <message>
        <source>One split of a few years can crown a lucky model. So every model is also fitted again at later origins, and scored on the years after each. Linear drift, which reads no driver, is the one to beat.</source>
        <translation>年份不多时，只划分一次可能让侥幸的模型胜出。所以每个模型还会在之后的各个起点重新拟合，并用各起点之后的年份评分。不读取任何解释变量的线性漂移，是需要超越的基准。</translation>
    </message>
    <message>
        <source>Linear drift, h years after the last known year T: d is the mean change of the last ten years.</source>
        <translation>线性漂移对最后已知年份 T 之后第 h 年的预测：d 是最近十年的平均变化量。</translation>
    </message>
    <message>
        <source>Bold figures are the best of their column. Select rows to plot them: at the left their paths on the fixed split, and at the right how their errors grow with the years ahead.</source>
        <translation>加粗的数字是所在列中最好的。选中若干行即可绘图：左图是它们在固定划分下的预测轨迹，右图是误差随提前年数的增长。</translation>
    </message>
    <message>
        <source>The future drivers are unknown, so a forecast is an answer to &quot;what if&quot;. The model is fitted again on every year, and run on three courses of the drivers: low, base and high. Type your own where you know better.</source>
        <translation>未来的解释变量是未知的，所以预测回答的是“如果……会怎样”。模型用全部年份重新拟合，再按低、基准、高三种解释变量走势计算。若有更可靠的判断，可自行输入。</translation>
    </message>
    <message>
        <source>A driver x for which you type a growth g, such as 3%, h years after the last known year T. Left blank in the base scenario, its own trend slowly fades.</source>
        <translation>为解释变量 x 输入增长率 g（如 3%）后，它在最后已知年份 T 之后第 h 年的值。基准情景中留空时，它自身的趋势会逐渐减弱。</translation>
    </message>
    <message>
        <source>The band is the model&apos;s own error around the base scenario, if the drivers are right. The gap between low and high is the doubt about the drivers. The dashed line is linear drift.</source>
        <translation>色带是假定解释变量准确时，模型在基准情景附近的自身误差。低、高情景之间的差距反映解释变量的不确定性。虚线是线性漂移。</translation>
    </message>
    <message>
        <source>This method flags %1 of the %2 faulty readings. Sound readings flagged by mistake: %3.</source>
        <translation>%2 个异常读数中，此方法标记了 %1 个。被误标记的正常读数：%3 个。</translation>
    </message>
    <message>
        <source>The meter is stuck for %1 hours from %2, and %3 of those readings are flagged.</source>
        <translation>表计自 %2 起卡滞了 %1 小时，其中 %3 个读数被标记。</translation>
    </message>
    <message>
        <source>Cleaning</source>
        <translation>数据清洗</translation>
    </message>
    <message>
        <source>This is a simulated campus: a year of hourly electricity, heating and cooling, with meter faults planted in it. A model would learn those faults as readily as the load, so they come out first. Crosses and shading mark what was flagged, and the table names each fault&apos;s kind.</source>
        <translation>这是一个模拟校园：一整年的逐时电、热、冷负荷，其中人为加入了表计异常。模型会把这些异常当作负荷一并学去，所以要先剔除。叉号和阴影是被标记的读数，下表列出了每处异常的类型。</translation>
    </message>
    <message>
        <source>Not every fault is a wild value. In the top panel, the electricity meter repeats one reading for days. Each value is plausible; what gives it away is that a real load never stands so still. A gap this long is not filled with invented values, but left out of training.</source>
        <translation>并非所有异常都是离谱的数值。在最上面的图中，电表连续多日重复同一个读数。每个值单看都合理，破绽在于真实的负荷不会这样一动不动。这么长的缺口不会用虚构的值去填补，而是不参与训练。</translation>
    </message>
    <message>
        <source>set the method to &quot;Z-score (paper)&quot;.</source>
        <translation>把方法改为“Z 分数（论文）”。</translation>
    </message>
    <message>
        <source>Spearman and ACF</source>
        <translation>Spearman 相关与自相关</translation>
    </message>
    <message>
        <source>Which weather is worth reading? Spearman&apos;s coefficient runs from −1, where one series falls as the other rises, through 0 to +1, where they rise together. The loads also follow each other, which is why one network can forecast all three.</source>
        <translation>哪些气象因素值得作为输入？Spearman 相关系数从 −1（一升一降）经 0 到 +1（同升同降）。各负荷之间也彼此相关，这正是一个网络可以同时预测三种负荷的原因。</translation>
    </message>
    <message>
        <source>The dry-bulb temperature has %1 with cooling and %2 with heating. Between these two loads it is %3.</source>
        <translation>干球温度与冷负荷的相关系数为 %1，与热负荷为 %2。这两种负荷之间为 %3。</translation>
    </message>
    <message>
        <source>Heating falls as it gets warmer, then levels off once only a base load is left. No straight line fits that. Spearman compares ranks, not values, so a bend does it no harm. Click any other cell to see the readings behind its number.</source>
        <translation>气温越高，热负荷越低，直到只剩基础负荷后趋于平缓。任何直线都无法拟合这种关系。Spearman 相关系数比较的是秩而不是数值，所以不怕曲线弯折。单击其他单元格，可以查看每个数字背后的读数。</translation>
    </message>
    <message>
        <source>For all its bend, heating against temperature has a coefficient of %1.</source>
        <translation>尽管曲线弯折，热负荷与温度的相关系数仍达到 %1。</translation>
    </message>
    <message>
        <source>How much history should a model read? The autocorrelation function (ACF) correlates a load with itself some hours earlier. It falls toward half a day, when day meets night, and rises again as the same hour comes round. Its first peak sets the window.</source>
        <translation>模型应当读取多长的历史？自相关函数（ACF）衡量负荷与若干小时之前的自身有多相关。滞后接近半天时，白天对上了夜晚，相关性下降；回到同一时刻时又再度升高。第一个峰决定窗口长度。</translation>
    </message>
    <message>
        <source>Electricity has %1 at a lag of 1 hour, %2 at 12 and %3 at 24. The proposed window is %4 hours.</source>
        <translation>电负荷的自相关系数在滞后 1 小时为 %1，12 小时为 %2，24 小时为 %3。建议的窗口为 %4 小时。</translation>
    </message>
    <message>
        <source>A campus also has a week. A Monday is more like last Monday than like the Friday in between, so the daily peaks of the ACF should sag and then recover. The calendar inputs tell a model this without a week-long window.</source>
        <translation>校园还有以周为单位的规律。周一与上周一的相似程度高于与上周五，所以自相关函数的每日峰值应当先下降、再回升。有了日历输入，模型不需要一周长的窗口也能知道这一点。</translation>
    </message>
    <message>
        <source>set the lags to 200, to look back more than a week.</source>
        <translation>把“显示的滞后数”设为 200，回看一周以上。</translation>
    </message>
    <message>
        <source>The peak is %1 after three days (lag 72), and %2 after seven (lag 168).</source>
        <translation>三天后（滞后 72）的峰值为 %1，七天后（滞后 168）为 %2。</translation>
    </message>
    <message>
        <source>Mode 1 holds the level and the slow swings. The periods after it, in hours: %1.</source>
        <translation>模态 1 包含平均水平和缓慢的起伏。其后各模态的周期（小时）：%1。</translation>
    </message>
    <message>
        <source>The residual has %1% of the energy.</source>
        <translation>残差占能量的 %1%。</translation>
    </message>
    <message>
        <source>VMD modes</source>
        <translation>VMD 模态</translation>
    </message>
    <message>
        <source>Variational mode decomposition splits a load into K modes, each a narrow band of frequencies. Here are two weeks of electricity, and below it the parts that add up to it. Each is more regular than the whole. See how the daily mode shrinks at the weekends.</source>
        <translation>变分模态分解把负荷分成 K 个模态，每个模态是一个窄频带。图中是两周的电负荷，下方是相加后等于它的各个分量，每个分量都比整体更有规律。请留意日周期模态在周末如何减弱。</translation>
    </message>
    <message>
        <source>These are the same modes by frequency. Nobody told VMD about days: each mode&apos;s centre, a vertical line, moved by itself to where there is energy. A working day is no sine wave, so there are peaks at two and more cycles a day too.</source>
        <translation>这是同一组模态的频谱。没有人告诉 VMD 一天有多长：每个模态的中心频率（竖线）自行移到了能量集中的位置。工作日的负荷曲线并非正弦波，所以在每天两个及更多周期处也有峰。</translation>
    </message>
    <message>
        <source>Mode 1 has %1% of the energy, and mode 2 has %2%. %3</source>
        <translation>模态 1 占能量的 %1%，模态 2 占 %2%。%3</translation>
    </message>
    <message>
        <source>K is your choice. With too few modes, some rhythms find no band of their own, and are left in the residual. With too many, one rhythm is shared out among several modes. A residual that looks like noise is the sign of enough.</source>
        <translation>K 需要自己选择。模态太少，有些周期成分分不到自己的频带，就会留在残差里；模态太多，同一个成分又会被拆到几个模态中。残差看起来像噪声，就说明模态够了。</translation>
    </message>
    <message>
        <source>lower K to 2, and watch the residual.</source>
        <translation>把 K 降到 2，观察残差的变化。</translation>
    </message>
    <message>
        <source>Electricity&apos;s validation loss was %1 after the first epoch, and %2 after epoch %3, whose weights were kept.</source>
        <translation>电负荷的验证损失在第 1 轮后为 %1，在第 %3 轮后为 %2；保留的就是这一轮的权重。</translation>
    </message>
    <message>
        <source>Over these %1 forecasts, the weights of the %2 units run from %3 to %4.</source>
        <translation>在这 %1 次预测中，%2 个单元的权重介于 %3 至 %4 之间。</translation>
    </message>
    <message>
        <source>Training a network</source>
        <translation>训练网络</translation>
    </message>
    <message>
        <source>A model is worth what it does on readings that it has never seen. So the year is cut in order of time. The model learns from the training part, the validation part says when to stop, and the test part stays sealed until the end.</source>
        <translation>模型的价值在于它对从未见过的读数表现如何。因此把一年的数据按时间顺序切开：模型从训练集学习，验证集决定何时停止，测试集则一直封存到最后。</translation>
    </message>
    <message>
        <source>There are %1 hours for training, %2 for validation and %3 for the test.</source>
        <translation>训练集 %1 小时，验证集 %2 小时，测试集 %3 小时。</translation>
    </message>
    <message>
        <source>The paper&apos;s network has three stages. Causal convolutions (TCN) look back in ever wider strides, and never ahead. A BiLSTM then runs both ways along the window, which is all in the past. Attention sums the window up, and each load has its own head.</source>
        <translation>论文的网络分为三级。因果卷积（TCN）以越来越大的跨度回看，从不向前看。随后 BiLSTM 沿窗口双向传递，而整个窗口都属于过去。注意力层汇总整个窗口，每种负荷各有一个输出层。</translation>
    </message>
    <message>
        <source>A window of %1 hours passes through %2 TCN blocks and %3 BiLSTM layers. The drawing follows the options under Network.</source>
        <translation>%1 小时的窗口依次经过 %2 个 TCN 残差块和 %3 层 BiLSTM。此图随“网络”下的选项而变化。</translation>
    </message>
    <message>
        <source>press &quot;Quick training&quot;, which takes fewer samples and epochs, and then Train.</source>
        <translation>先单击“快速训练”（样本和轮数都更少），再单击“训练”。</translation>
    </message>
    <message>
        <source>Now the test part is opened. An error means little by itself, so it stands beside that of persistence, which simply repeats the last reading. Scroll over the plot to zoom in, and see whether the band holds the readings.</source>
        <translation>现在启封测试集。误差单看并无多少意义，所以要与持续法（直接沿用最后一个读数）的误差并列比较。请在图上滚动滚轮放大，看看预测区间是否包含了实际读数。</translation>
    </message>
    <message>
        <source>An hour ahead, the network is off by %1% on average (MAPE), and persistence by %2%.</source>
        <translation>提前一小时预测时，网络的平均误差（MAPE）为 %1%，持续法为 %2%。</translation>
    </message>
    <message>
        <source>The check did not finish. Press its button again.</source>
        <translation>检查尚未完成，请再单击一次按钮。</translation>
    </message>
    <message>
        <source>The mean MAPE is %1% under the paper&apos;s protocol, and %2% when no forecast can see its future.</source>
        <translation>按论文方案，平均 MAPE 为 %1%；任何预测都看不到未来时，则为 %2%。</translation>
    </message>
    <message>
        <source>How look-ahead flatters</source>
        <translation>前视如何美化预测</translation>
    </message>
    <message>
        <source>These modes are smooth because each point was worked out from the readings on both sides of it. So a mode&apos;s value at noon already holds something of one o&apos;clock. The paper decomposes the whole year like this, and only then forecasts it.</source>
        <translation>这些模态之所以平滑，是因为每个点都由它前后两侧的读数共同算出。所以模态在中午的值，已经含有下午一点的信息。论文正是先这样分解全年的数据，然后才进行预测。</translation>
    </message>
    <message>
        <source>These modes were made from %1 hours at once. A real forecast can decompose only the hours before it.</source>
        <translation>这些模态是一次性由 %1 小时的数据得到的。真实的预测只能分解它之前的那些小时。</translation>
    </message>
    <message>
        <source>This check trains one model twice: as in the paper, and causally, with the modes made anew from the past at each hour. Ridge regression shows the effect most clearly: it is only a weighted sum, so a brilliant score cannot come from a clever model.</source>
        <translation>这项检查把同一个模型训练两次：一次按论文的做法，一次按因果方案，即每小时只用过去的数据重新分解。岭回归最能显出这种效应：它只是一个加权和，出色的成绩不可能来自模型的高明。</translation>
    </message>
    <message>
        <source>press &quot;Check for look-ahead&quot;.</source>
        <translation>单击“检查前视”。</translation>
    </message>
    <message>
        <source>Is it really the modes? Take them away, and the paper&apos;s protocol loses its lead. Whenever a forecast looks too good, ask whether every input could have been known when the forecast was made. Wattbench is causal unless you choose otherwise.</source>
        <translation>原因真的是模态吗？去掉模态，论文方案就失去了优势。每当预测好得出奇，都要问一问：每个输入在做出预测的那一刻是否真的已知？除非另行选择，Wattbench 始终按因果方案评估。</translation>
    </message>
    <message>
        <source>choose ridge without VMD, and check again.</source>
        <translation>选择不带 VMD 的岭回归，再检查一次。</translation>
    </message>
    <message>
        <source>The mean of the %1 old readings is %2 above that of the %3 new ones. The boiler&apos;s true saving is only %4.</source>
        <translation>%1 个旧读数的均值比 %3 个新读数的均值高 %2，而更换锅炉的真实节能量只有 %4。</translation>
    </message>
    <message>
        <source>From %1 new readings the saving is put at %2, with an interval of %3 to %4. The truth is %5.</source>
        <translation>由 %1 个新读数估计的节能量为 %2，区间为 %3 至 %4。真实值为 %5。</translation>
    </message>
    <message>
        <source>A left-out reading is missed by %1% from the new readings alone, %2% with TrAdaBoost.R2, and %3% with the ratio model.</source>
        <translation>对留出读数的预测误差：只用新读数为 %1%，TrAdaBoost.R2 为 %2%，比值模型为 %3%。</translation>
    </message>
    <message>
        <source>Savings from few samples</source>
        <translation>用少量样本估计节能量</translation>
    </message>
    <message>
        <source>A simulated drying oven has swapped its coal boiler for an electric one. What does that save? Comparing mean energies would mislead: the box plots show that the oven now also runs cooler, and that saves energy whatever the boiler.</source>
        <translation>一台模拟的干燥箱把燃煤锅炉换成了电锅炉。这能节省多少？直接比较平均能耗会产生误导：从箱线图可以看出，现在的烘烤温度也更低了，而不论用哪种锅炉，这都会降低能耗。</translation>
    </message>
    <message>
        <source>So each plant gets a model, and both are asked about the same reference conditions. The many old readings teach how energy depends on the factors; the few new ones need only fix a ratio. The plot shows the estimate as each new reading came in.</source>
        <translation>所以要为两台设备各建一个模型，再让它们回答同一参考工况下的能耗。大量旧读数揭示能耗如何随各因素变化；少量新读数只需确定一个比值。图中是每增加一个新读数后的估计值。</translation>
    </message>
    <message>
        <source>Every reading of the new plant costs a run, and the owner wants an answer soon. How few will do? With fewer readings there is still an estimate, and its interval widens to say how much less is known.</source>
        <translation>新设备的每个读数都要花一次运行才能得到，而业主希望尽快知道结果。最少需要几个？读数更少时仍然可以估计，只是区间会变宽，如实反映把握小了多少。</translation>
    </message>
    <message>
        <source>set the commissioning rows to 5.</source>
        <translation>把“调试期样本数”设为 5。</translation>
    </message>
    <message>
        <source>Borrowing from the old plant is transfer learning. The paper&apos;s TrAdaBoost.R2 does it by moving weight, round after round, from old rows to new. With real data the truth is unknown, so methods are judged on a new reading that was left out of their fit.</source>
        <translation>借用原设备的数据，就是迁移学习。论文采用的 TrAdaBoost.R2 的做法，是一轮轮地把权重从旧样本移向新样本。真实数据没有已知的真值，所以要用拟合时留出的新读数来评判各方法。</translation>
    </message>
    <message>
        <source>press &quot;Compare the methods&quot;.</source>
        <translation>单击“对比各方法”。</translation>
    </message>
    <message>
        <source>Rerun a saved project, on other data if given, and report on it.</source>
        <translation>重新运行已保存的项目（可换用其他数据），并生成报告。</translation>
    </message>
    <message>
        <source>Write the test forecasts, or each reading&apos;s saving, as CSV or xlsx.</source>
        <translation>把测试预测或每个读数的节能量写入 CSV 或 xlsx。</translation>
    </message>
    <message>
        <source>Write the forecast of what follows the data as CSV or xlsx.</source>
        <translation>把数据之后时段的预测写入 CSV 或 xlsx。</translation>
    </message>
    <message>
        <source>Cannot load the report module: %1. Check that Wattbench is fully installed.</source>
        <translation>无法加载报告模块：%1。请检查 Wattbench 是否安装完整。</translation>
    </message>
    <message>
        <source>No model is chosen. Choose at least one (--models).</source>
        <translation>尚未选择模型。请至少选择一个（--models）。</translation>
    </message>
    <message>
        <source>Of %1 and the readings, one is in UTC and the other names no zone, so their hours cannot be matched. Give the site&apos;s time zone (--timezone).</source>
        <translation>%1 与读数之中，一个使用 UTC，另一个未注明时区，因此时刻无法对应。请指定现场所在的时区（--timezone）。</translation>
    </message>
    <message>
        <source>The table has only one row. Import at least a few weeks of readings.</source>
        <translation>表格只有一行。请至少导入几周的读数。</translation>
    </message>
    <message>
        <source>The readings are a year or more apart, and a load forecast needs one at least every day. For yearly figures, use the study Annual consumption.</source>
        <translation>读数间隔为一年或更长，而负荷预测每天至少需要一个读数。年度数据请使用“年用电量”研究。</translation>
    </message>
    <message>
        <source>The readings are about %1 apart, and a load forecast needs one at least every day. For monthly readings or bills, use the study Savings.</source>
        <translation>读数间隔约为 %1，而负荷预测每天至少需要一个读数。月度读数或账单请使用“节能量”研究。</translation>
    </message>
    <message>
        <source>The rows are kept at their own times, and a load forecast needs a regular grid. Choose a time step (--step).</source>
        <translation>各行保留了原有时间，而负荷预测需要等间隔的时间。请选择时间步长（--step）。</translation>
    </message>
    <message>
        <source>No column is a load. Give one the role Load (--loads).</source>
        <translation>没有任何一列是负荷。请将一列的角色设为“负荷”（--loads）。</translation>
    </message>
    <message>
        <source>The unit of &quot;%1&quot; is not known, so it cannot be converted. Give its unit (--units).</source>
        <translation>“%1”的单位未知，因此无法换算。请指定其单位（--units）。</translation>
    </message>
    <message>
        <source>No date can be made of %1, so the table has no times. Add a column of dates, or give %2 and %3.</source>
        <translation>由 %1 无法得出日期，因此表格没有时间。请添加日期列，或指定 %2 和 %3。</translation>
    </message>
    <message>
        <source>The dates name no year, so they are put in %1, whose weekdays may be others. Give their year with %2.</source>
        <translation>日期未注明年份，因此归入 %1 年，星期可能与实际不符。请用 %2 指定年份。</translation>
    </message>
    <message>
        <source>Time (%1)</source>
        <translation>时间 (%1)</translation>
    </message>
    <message>
        <source>Weight</source>
        <translation>权重</translation>
    </message>
    <message>
        <source>Share of the weight (%)</source>
        <translation>权重占比 (%)</translation>
    </message>
    <message>
        <source>lower bound</source>
        <translation>下限</translation>
    </message>
    <message>
        <source>upper bound</source>
        <translation>上限</translation>
    </message>
    <message>
        <source>%1 has no forecast, because it is not read at that time or has had no reading for weeks.</source>
        <translation>%1 在该时刻不抄表，或已连续数周没有读数，因此没有预测。</translation>
    </message>
    <message>
        <source>&quot;%1&quot;, given for &quot;%2&quot;, cannot be converted to %3. Give it in that unit.</source>
        <translation>为“%2”给出的“%1”无法换算为 %3。请使用该单位。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is never &quot;%2&quot; in the readings. Choose one of: %3.</source>
        <translation>读数中的“%1”从未出现“%2”。请从以下各项中选择：%3。</translation>
    </message>
    <message>
        <source>That is %1% above the %2 of %3, a rise of %4% a year.</source>
        <translation>比 %3 年的 %2 高 %1%，年均增长 %4%。</translation>
    </message>
    <message>
        <source>That is %1% below the %2 of %3, a fall of %4% a year.</source>
        <translation>比 %3 年的 %2 低 %1%，年均下降 %4%。</translation>
    </message>
    <message>
        <source>This is the base scenario, whose %1% interval is %2 to %3. The low scenario gives %4, and the high one %5.</source>
        <translation>以上为基准情景，其 %1% 区间为 %2 至 %3。低情景为 %4，高情景为 %5。</translation>
    </message>
    <message>
        <source>What the scenarios assume for the drivers that matter most: each driver&apos;s growth a year, or else its last value. The effect is how far the last year&apos;s forecast moves if the driver grows one point a year faster.</source>
        <translation>各情景对影响最大的解释变量的假设：年增长率，或其末年取值。“影响”指该变量每年多增长一个百分点时，末年预测值的变化幅度。</translation>
    </message>
    <message>
        <source>%1 has a value in %2 of %3 years. The model reads %4 drivers, of which %5 have blanks.</source>
        <translation>%1 在 %3 年中的 %2 年有数值。模型读取 %4 个解释变量，其中 %5 个有空缺。</translation>
    </message>
    <message>
        <source>%1: left out, because it has no result.</source>
        <translation>%1：未列入，因为没有结果。</translation>
    </message>
    <message>
        <source>Notes on this run</source>
        <translation>本次运行的说明</translation>
    </message>
    <message>
        <source>The readings state no unit, so these amounts are in the meter&apos;s own.</source>
        <translation>读数未注明单位，因此这些数量均以表计自身的单位计。</translation>
    </message>
    <message>
        <source>What the model expects as the factors on the axes move from: %1.</source>
        <translation>从以下取值出发，坐标轴上的因素变化时模型的预期：%1。</translation>
    </message>
    <message>
        <source>In the %1 days measured after the works, the meter recorded %2. Without the works, the same weather would have called for %3.</source>
        <translation>改造后实测的 %1 天内共用能 %2。若不改造，相同气象条件下需用能 %3。</translation>
    </message>
    <message>
        <source>Train for at most %1 epochs on %2 samples, without taking in the latest rows: much sooner done, and less accurate.</source>
        <translation>最多训练 %1 轮，只用 %2 个样本，且不再用最新数据继续学习：快得多，但精度较低。</translation>
    </message>
    <message>
        <source>%1, second file</source>
        <translation>%1（第二个文件）</translation>
    </message>
    <message>
        <source>The paper has one test: is a reading more than 2.5 standard deviations from the last week&apos;s mean? That finds a spike. But a stuck meter can stay inside that limit, while a cold morning or a hot afternoon crosses it. Ask of any detector what it misses, and what it flags by mistake.</source>
        <translation>论文只用一项检验：读数与前一周均值之差是否超过 2.5 倍标准差？这能发现尖峰。但卡滞的读数可能始终不越界，而寒冷的清晨或炎热的午后却会越界。对任何检测方法都要问：它漏掉了什么，又误标了什么？</translation>
    </message>
    <message>
        <source>choose the model &quot;TCN-TPA-BiLSTM&quot;.</source>
        <translation>选择模型“TCN-TPA-BiLSTM”。</translation>
    </message>
    <message>
        <source>Training shows the network one batch of windows after another, and nudges its weights to lower the error, or loss. One pass over the samples is an epoch. The grey curve is the loss on those samples, and the coloured one that on the validation part. A loss near 1 is no better than expecting the usual change at each hour.</source>
        <translation>训练时把一批批窗口交给网络，并逐步调整权重以降低误差，即损失。把全部样本过一遍称为一轮。灰色曲线是这些样本上的损失，彩色曲线是验证集上的损失。损失接近 1，表示并不比按各时刻的惯常变化去推测更好。</translation>
    </message>
    <message>
        <source>These are the trained network&apos;s own attention weights: a column for each forecast, and a row for each hidden unit of the BiLSTM. Brighter means more weight. All start near 0.5, and so short a training moves them little, but see how they already change from hour to hour: the network decides afresh what to attend to.</source>
        <translation>这是训练后网络自身的注意力权重：每一列是一次预测，每一行是 BiLSTM 的一个隐含神经元，越亮表示权重越大。所有权重起初都接近 0.5，这么短的训练对它们改变不大，但它们已经随时刻而变化：网络每次都重新决定关注什么。</translation>
    </message>
    <message>
        <source>Spearman correlation</source>
        <translation>Spearman 相关系数</translation>
    </message>
    <message>
        <source>A steady climb of the cumulative saving is a steady saving, and a bend marks a change of season or in the building. While the band includes zero, the saving cannot be told from noise.</source>
        <translation>累计节能量稳步上升，表示节能效果稳定；出现转折，表示季节或建筑的情况有了变化。只要色带还包含零，节能量就无法与噪声区分。</translation>
    </message>
    <message>
        <source>A model of the new plant&apos;s energy, a Gaussian process, is fitted to its readings. The old plant is taken to need that energy times the ratio of the boilers&apos; stated efficiencies, which any baseline readings correct. The saving is the gap between the two at the same conditions.</source>
        <translation>用新设备的读数拟合其能耗模型（高斯过程）。原设备的能耗取该能耗乘以两台锅炉所填效率之比；如有基期读数，则用其修正这一比值。节能量是两者在相同工况下的差值。</translation>
    </message>
    <message>
        <source>By its readings the old plant uses %1 times as much as the new one, but by the efficiencies %2 times. Check the old unit, the heating value and the efficiencies.</source>
        <translation>按读数，原设备的能耗是新设备的 %1 倍，按效率却是 %2 倍。请检查原设备的单位、热值和两个效率。</translation>
    </message>
    <message>
        <source>Its error was %2% smaller than that of repeating the readings of %1 earlier.</source>
        <translation>与沿用 %1前的读数相比，其误差小 %2%。</translation>
    </message>
    <message>
        <source>Repeating the readings of %1 earlier would have done as well or better.</source>
        <translation>直接沿用 %1前的读数，效果与之相当或更好。</translation>
    </message>
    <message>
        <source>The percentages are each model&apos;s share of the forecast. Once a day, the blend is corrected by what its errors of the last weeks had in common.</source>
        <translation>百分比是各模型在预测中所占的权重。组合模型每天根据最近几周误差的共同规律校正一次。</translation>
    </message>
    <message>
        <source>After the test, it also learnt from the test&apos;s readings, and then made the forecast in this report.</source>
        <translation>测试结束后，模型又学习了测试集的读数，然后作出本报告中的预测。</translation>
    </message>
    <message>
        <source>The way out is to learn growth, not levels: how many percent the use grows for each percent of a driver. That ratio, an elasticity, still holds at levels never seen. The forest keeps the job that it is good at, which is to choose the drivers. The test is given each year&apos;s true drivers; a real forecast must guess those too.</source>
        <translation>出路在于学习增长率而不是水平值：解释变量每增长百分之一，用电量增长百分之几。这个比值称为弹性系数，在从未出现过的水平上依然适用。随机森林则继续做它擅长的事：挑选解释变量。测试时给定了各年解释变量的真实值；实际预测中，这些值也需要估计。</translation>
    </message>
    <message>
        <source>There has been no usable reading of %1 for weeks. The training part&apos;s mean stands in, so the next forecast is less sure.</source>
        <translation>%1 已有数周没有可用读数。现以训练集的平均值代替，因此下一次预测的把握较小。</translation>
    </message>
    <message>
        <source>There is no usable reading of %1 for the last %2. Earlier ones stand in, so the next forecast is less sure.</source>
        <translation>%1 在最近 %2内没有可用读数。现以较早的读数代替，因此下一次预测的把握较小。</translation>
    </message>
    <message>
        <source>Some of the last %2 readings of %1 are missing. Earlier ones stand in, so the next forecast is less sure.</source>
        <translation>%1 的最近 %2 个读数中有缺失。现以较早的读数代替，因此下一次预测的把握较小。</translation>
    </message>
    <message>
        <source>The model reads %1, which the file lacks or leaves blank. Its columns are: %2.</source>
        <translation>模型需要 %1，但文件中没有这些列，或这些列为空。文件中的列有：%2。</translation>
    </message>
    <message>
        <source>On the same readings: %1. %2 is simpler, and does better.</source>
        <translation>在相同读数上：%1。“%2”更简单，效果也更好。</translation>
    </message>
    <message>
        <source>On the same readings: %1. %2 is simpler, and does nearly as well.</source>
        <translation>在相同读数上：%1。“%2”更简单，效果几乎一样好。</translation>
    </message>
    <message>
        <source>On the same readings: %1.</source>
        <translation>在相同读数上：%1。</translation>
    </message>
    <message>
        <source>%1: any value</source>
        <translation>%1：不限</translation>
    </message>
    <message>
        <source>%1: from %2 to %3</source>
        <translation>%1：%2 至 %3</translation>
    </message>
    <message>
        <source>%1: at most %2</source>
        <translation>%1：不超过 %2</translation>
    </message>
    <message>
        <source>%1: at least %2</source>
        <translation>%1：不低于 %2</translation>
    </message>
    <message>
        <source>%1. %2</source>
        <translation>%1。%2</translation>
    </message>
    <message>
        <source>About %1 s left</source>
        <translation>约剩 %1 秒</translation>
    </message>
    <message>
        <source>About %1 left</source>
        <translation>约剩 %1</translation>
    </message>
    <message>
        <source>Give --day-ahead or --horizon, not both.</source>
        <translation>--day-ahead 和 --horizon 只能给出一个。</translation>
    </message>
    <message>
        <source>The temperature forecast is far outside the recent readings of &quot;%1&quot;, %2 to %3. Check that it is in the same unit.</source>
        <translation>气温预报远超出“%1”近期读数的范围（%2 至 %3）。请检查两者的单位是否相同。</translation>
    </message>
    <message>
        <source>Cannot write %1: it or its folder is read-only. Choose another place.</source>
        <translation>无法写入 %1：该文件或其所在文件夹为只读。请另选位置。</translation>
    </message>
    <message>
        <source>No column of energy with positive values was found in one of the periods. Name it with --energy.</source>
        <translation>某一时期中没有找到含正值的能耗列。请用 --energy 指定。</translation>
    </message>
    <message>
        <source>Cannot write to standard output: %1.</source>
        <translation>无法写入标准输出：%1。</translation>
    </message>
    <message>
        <source>No driver is named as real GDP, its growth or the population. If one is, choose it as the activity (--activity): forecasts are much better with it.</source>
        <translation>没有解释变量的名称表示实际 GDP、其增长率或人口。如果有这样的变量，请将其选为活动水平（--activity）：这会使预测好得多。</translation>
    </message>
    <message>
        <source>The activity is %1, since %2 is not named as real. If it is in constant prices, choose it as the activity (--activity).</source>
        <translation>活动水平取 %1，因为 %2 的名称未表明它是实际值。如果它按不变价计算，请将其选为活动水平（--activity）。</translation>
    </message>
    <message>
        <source>%1 goes up and down as a growth does, and is read as one. If it is an amount, name the rates yourself (--rates), or none.</source>
        <translation>%1 的起伏与增长率相似，已按增长率读取。如果它是总量，请自行指定增长率列（--rates），或填 none。</translation>
    </message>
    <message>
        <source>%1 is zero in every test year, so there is no error in percent.</source>
        <translation>%1 在所有测试年份均为零，因此没有百分比误差。</translation>
    </message>
    <message>
        <source>%1 gives no finite forecast of %2. Check the table and the scenarios for extreme values, or lower the network&apos;s learning rates.</source>
        <translation>“%1”模型无法给出 %2 的有限预测值。请检查表格和情景中是否有极端数值，或降低网络的学习率。</translation>
    </message>
    <message>
        <source>The largest value of %1 is %2 in size, and the annual study takes 1e-100 to 1e100. Correct it, change its unit, or leave it out.</source>
        <translation>%1 的最大绝对值为 %2，而年用电量研究接受的范围是 1e-100 至 1e100。请更正它、更换单位或将其排除。</translation>
    </message>
    <message>
        <source>No column is named as a consumption, so the first, %1, is forecast. If that is wrong, choose the target (--target).</source>
        <translation>没有列的名称表示用量，因此预测第一列 %1。如果不对，请选择目标变量（--target）。</translation>
    </message>
    <message>
        <source>The networks would take hours to train, or gigabytes to hold. Take narrower layers, or fewer networks, epochs, origins or search runs.</source>
        <translation>这些网络的训练将耗时数小时，或占用数 GB 内存。请减小各层宽度，或减少网络数、训练轮数、起点数或搜索的运行次数。</translation>
    </message>
    <message>
        <source>This %1 is too large to save: the limit is %2 GiB, and %3 GiB once packed. Use a shorter time or fewer columns.</source>
        <translation>此%1过大，无法保存：上限为 %2 GiB，压缩后为 %3 GiB。请缩短时间范围或减少列数。</translation>
    </message>
    <message>
        <source>%1 unpacks to more than the limit of %2 GiB.</source>
        <translation>%1 解压后超过 %2 GiB 的上限。</translation>
    </message>
    <message>
        <source>Steps ahead (--horizon): %1 is more than the limit of %2. Import the readings at a longer step (--step).</source>
        <translation>提前步数（--horizon）：%1 超过了上限 %2。请以更长的时间步长（--step）导入读数。</translation>
    </message>
    <message>
        <source>One epoch of this network would take over an hour of processor time. Use a smaller network, a shorter window (--window) or fewer samples (--most-samples).</source>
        <translation>此网络训练一轮就需要一小时以上的处理器时间。请使用更小的网络、更短的窗口（--window）或更少的样本（--most-samples）。</translation>
    </message>
    <message>
        <source>%1 would read %2 inputs for each forecast, and takes at most %3. Use anchored inputs (--inputs), a shorter window (--window) or fewer columns.</source>
        <translation>%1 每次预测将读取 %2 个输入，而上限为 %3 个。请使用锚定输入（--inputs）、更短的窗口（--window）或更少的列。</translation>
    </message>
    <message>
        <source>Preparing so many readings, one every %1, would take over an hour of processor time. Import them at a longer step (--step), or use fewer columns.</source>
        <translation>准备这么多读数（每 %1 一个）需要一小时以上的处理器时间。请以更长的时间步长（--step）导入，或减少列数。</translation>
    </message>
    <message>
        <source>Decomposing the loads at every origin would take over an hour of processor time. Use fewer iterations (--vmd-iterations), fewer modes or a shorter VMD window (--vmd-window).</source>
        <translation>在每个预测起点分解负荷需要一小时以上的处理器时间。请减少迭代次数（--vmd-iterations）或模态数，或缩短 VMD 窗口（--vmd-window）。</translation>
    </message>
    <message>
        <source>The network would have about %1 million weights, and the limit is %2 million. Use fewer or narrower layers.</source>
        <translation>此网络将有约 %1 百万个权重，而上限为 %2 百万个。请减少层数或缩小各层宽度。</translation>
    </message>
    <message>
        <source>The network&apos;s attention would take too much memory. Use fewer heads (--attention-heads) or layers, a shorter window (--window) or fewer steps ahead (--horizon).</source>
        <translation>此网络的注意力将占用过多内存。请减少注意力头数（--attention-heads）或层数，缩短窗口（--window），或减少提前步数（--horizon）。</translation>
    </message>
    <message>
        <source>The model could take more than the limit of %1 GiB. Use fewer loads, fewer trees (--trees) or a smaller network.</source>
        <translation>模型可能超过 %1 GiB 的上限。请减少负荷或树的数量（--trees），或使用更小的网络。</translation>
    </message>
    <message>
        <source>The model is damaged (%1). Train it again.</source>
        <translation>模型已损坏（%1）。请重新训练。</translation>
    </message>
    <message>
        <source>The network takes at most %1 convolutions (--cnn-kernels).</source>
        <translation>此网络最多可有 %1 个卷积层（--cnn-kernels）。</translation>
    </message>
    <message>
        <source>Column &quot;%1&quot; has readings of up to %2, which are too large or too small to learn from. Convert its unit, or clean wild values first.</source>
        <translation>列“%1”的读数最大为 %2，数值过大或过小，无法用于学习。请转换其单位，或先清洗异常值。</translation>
    </message>
    <message>
        <source>The forecast of &quot;%1&quot; is not a finite number. Clean wild values first, or train the model again.</source>
        <translation>“%1”的预测值不是有限数。请先清洗异常值，或重新训练模型。</translation>
    </message>
    <message>
        <source>The forests would take hours to grow. Take fewer trees (--importance-trees), seeds (--importance-seeds) or columns.</source>
        <translation>生成这些随机森林将耗时数小时。请减少树的数量（--importance-trees）、随机种子数（--importance-seeds）或列数。</translation>
    </message>
    <message>
        <source>%1 has more than the limit of %2 periods. List only holidays and terms.</source>
        <translation>%1 中的时段数超过 %2 个的上限。请只列出节假日和学期。</translation>
    </message>
    <message>
        <source>The typical year has no 29 February, so the row is skipped.</source>
        <translation>典型年没有 2 月 29 日，因此跳过该行。</translation>
    </message>
    <message>
        <source>The longest gap is from %1 on line %2 to %3 on line %4.</source>
        <translation>最长的间隔从第 %2 行的 %1 到第 %4 行的 %3。</translation>
    </message>
    <message>
        <source>At a step of %1 the times need %2 rows, which is too many. %3 Correct those times, or choose a longer step.</source>
        <translation>按 %1 的步长，这些时间需要 %2 行，数量过多。%3请更正这些时间，或选择更长的时间步长。</translation>
    </message>
    <message>
        <source>Most rows have no readings. %1 Check those years.</source>
        <translation>大多数行没有读数。%1请检查这些年份。</translation>
    </message>
    <message>
        <source>The rows would not all lie in the years %1 to %2. Check %3 and %4.</source>
        <translation>部分行将超出 %1 年至 %2 年的范围。请检查 %3 和 %4。</translation>
    </message>
    <message>
        <source>The workbook unpacks to more than the limit of %1 GiB, or of %2 times its size. Save the sheet as CSV.</source>
        <translation>工作簿解压后超过 %1 GiB 或其自身大小 %2 倍的上限。请将工作表另存为 CSV。</translation>
    </message>
    <message>
        <source>The workbook has more than the limit of %1 sheets. Save the sheet as CSV.</source>
        <translation>工作簿的工作表数超过 %1 个的上限。请将工作表另存为 CSV。</translation>
    </message>
    <message>
        <source>The XML defines entities, or is past the limit of %1 levels or of %2 MiB for a tag or text. Export the file again, or as CSV.</source>
        <translation>该 XML 定义了实体，或超出了 %1 层嵌套、单个标签或文本 %2 MiB 的上限。请重新导出文件，或导出为 CSV。</translation>
    </message>
    <message>
        <source>The network&apos;s training diverged. Lower its learning rate (--rate) or momentum (--momentum).</source>
        <translation>网络训练发散。请降低学习率（--rate）或动量（--momentum）。</translation>
    </message>
    <message>
        <source>%1 never varies in the baseline, so R² has no value. Check that it is measured, not estimated.</source>
        <translation>%1 在基期内始终不变，因此 R² 没有值。请确认它是实测值而非估计值。</translation>
    </message>
    <message>
        <source>The baseline model&apos;s total is not positive, so the saving has no percentage. Check the meter&apos;s sign.</source>
        <translation>基期模型的总量不是正数，因此节能量没有百分比。请检查表计读数的正负号。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; reaches a size of %2, which is too extreme to compute with. Correct it, or give it in another unit.</source>
        <translation>“%1”的最大量值为 %2，过于极端，无法计算。请更正，或改用其他单位。</translation>
    </message>
    <message>
        <source>There are more than %1 operating modes. Name those that matter (--modes).</source>
        <translation>运行模式超过 %1 个。请指定其中重要的模式（--modes）。</translation>
    </message>
    <message>
        <source>A name or value holds a control character, which is not safe to paste.</source>
        <translation>某个名称或取值含有控制字符，粘贴它并不安全。</translation>
    </message>
    <message>
        <source>With an assumed baseline there are no methods to compare.</source>
        <translation>基期能耗为假定值，没有可对比的方法。</translation>
    </message>
    <message>
        <source>The model gives no finite energy at the reference point. Choose a point nearer the readings.</source>
        <translation>模型在参考点给不出有限的能耗值。请选择更接近读数的点。</translation>
    </message>
    <message>
        <source>The old boiler&apos;s efficiency (--old-efficiency) is in percent: write 80, not 0.8.</source>
        <translation>原锅炉的效率（--old-efficiency）以百分数表示：请写 80，而不是 0.8。</translation>
    </message>
    <message>
        <source>The %1 heating value, %2, is too low for a fuel. Give it in MJ per kg or m³.</source>
        <translation>%1热值 %2 对燃料而言过低。请以 MJ/kg 或 MJ/m³ 为单位给出。</translation>
    </message>
    <message>
        <source>Left out of the %1 readings, for a value of &quot;%2&quot; far from all the others: row %3. Check it for a typing error.</source>
        <translation>%1读数中第 %3 行的“%2”远离其他所有值，已略去。请检查是否有输入错误。</translation>
    </message>
    <message>
        <source>These settings would take about %1 hours of one core, and the limit is 1. Use fewer rows, steps, hidden units, rounds or repeats.</source>
        <translation>按这些设置，单核约需计算 %1 小时，而上限为 1 小时。请减少行数、步数、隐含神经元数、轮数或重复次数。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is in %2 in one file and in %3 in another, which do not convert. Give its unit (--units), or join the files (--combine join).</source>
        <translation>“%1”在一个文件中的单位是 %2，在另一个文件中是 %3，两者无法换算。请指定其单位（--units），或按列合并文件（--combine join）。</translation>
    </message>
    <message>
        <source>The table would have %1 rows and %2 columns, nearly all empty. Look for a mistyped year or for stray cells, or choose a longer step.</source>
        <translation>表格将有 %1 行、%2 列，且几乎全为空。请检查是否有输错的年份或多余的单元格，或选择更长的时间步长。</translation>
    </message>
    <message>
        <source>%1 is constant, so its modes have no energy shares.</source>
        <translation>%1 是常数，因此其模态没有能量占比。</translation>
    </message>
    <message>
        <source>The modes would hold more than %1 values. Take fewer modes, loads or rows.</source>
        <translation>各模态的数值将超过 %1 个。请减少模态数、负荷数或行数。</translation>
    </message>
    <message>
        <source>Decomposing this much could take hours. Take fewer modes, iterations, loads or rows, or tune with fewer particles and rounds.</source>
        <translation>如此规模的分解可能耗时数小时。请减少模态数、迭代次数、负荷数或行数，或减少寻优的粒子数和轮数。</translation>
    </message>
    <message>
        <source>This result cannot be shown. %1</source>
        <translation>无法显示此结果。%1</translation>
    </message>
    <message>
        <source>These rows are out of date, so the edit was not taken.</source>
        <translation>这些行已过期，因此未接受此次修改。</translation>
    </message>
    <message>
        <source>No values to draw</source>
        <translation>没有可绘制的数值</translation>
    </message>
    <message>
        <source>Values too large or too small to draw</source>
        <translation>数值过大或过小，无法绘制</translation>
    </message>
</context>
<context>
    <name>wb::MeteredPage</name>
    <message>
        <source>Metered savings</source>
        <translation>实测节能量</translation>
    </message>
    <message>
        <source>What a finished project saved, from the meter&apos;s readings before and after it.</source>
        <translation>根据改造前后的表计读数，计算已完工项目的节能量。</translation>
    </message>
    <message>
        <source>Example</source>
        <translation>示例</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>移除</translation>
    </message>
    <message>
        <source>Export readings…</source>
        <translation>导出读数…</translation>
    </message>
    <message>
        <source>Periods and model</source>
        <translation>时段与模型</translation>
    </message>
    <message>
        <source>Reading the files</source>
        <translation>文件读取选项</translation>
    </message>
    <message>
        <source>Savings</source>
        <translation>节能量</translation>
    </message>
    <message>
        <source>Over time</source>
        <translation>随时间变化</translation>
    </message>
    <message>
        <source>Models</source>
        <translation>模型</translation>
    </message>
    <message>
        <source>Add files…</source>
        <translation>添加文件…</translation>
    </message>
    <message>
        <source>A simulated office, with new lights and a new chiller.</source>
        <translation>一栋更换了照明和冷水机组的模拟办公楼。</translation>
    </message>
    <message>
        <source>Add meter, temperature or mode files</source>
        <translation>添加表计、温度或运行模式文件</translation>
    </message>
    <message>
        <source>Energy</source>
        <translation>能耗</translation>
    </message>
    <message>
        <source>Temperature</source>
        <translation>温度</translation>
    </message>
    <message>
        <source>Modes</source>
        <translation>运行模式</translation>
    </message>
    <message>
        <source>Choose the energy</source>
        <translation>选择能耗列</translation>
    </message>
    <message>
        <source>Choose the temperature</source>
        <translation>选择温度列</translation>
    </message>
    <message>
        <source>typical year %1</source>
        <translation>典型年 %1</translation>
    </message>
    <message>
        <source>%1: simulated, not measured.</source>
        <translation>%1：模拟数据，并非实测。</translation>
    </message>
    <message>
        <source>Add a typical year…</source>
        <translation>添加典型年…</translation>
    </message>
    <message>
        <source>Remove the typical year</source>
        <translation>移除典型年</translation>
    </message>
    <message>
        <source>Choose the operating modes</source>
        <translation>选择运行模式</translation>
    </message>
    <message>
        <source>Add or drop hourly or daily meter readings, or monthly bills, from before and after the works.
Outdoor temperature and operating modes may be in the same file or in others.</source>
        <translation>请添加或拖入改造前后的逐时、逐日表计读数或月度账单。
室外温度和运行模式可以在同一文件中，也可以在其他文件中。</translation>
    </message>
    <message>
        <source>Add meter files</source>
        <translation>添加表计文件</translation>
    </message>
    <message>
        <source>Open the simulated retrofit</source>
        <translation>打开模拟改造项目</translation>
    </message>
    <message>
        <source>Add a typical year of weather</source>
        <translation>添加典型气象年</translation>
    </message>
    <message>
        <source>Add a typical year</source>
        <translation>添加典型年</translation>
    </message>
    <message>
        <source>Remove the meter files</source>
        <translation>移除表计文件</translation>
    </message>
</context>
<context>
    <name>wb::ModelPicker</name>
    <message>
        <source>Your own choice</source>
        <translation>自选</translation>
    </message>
    <message>
        <source>Set of models</source>
        <translation>模型组</translation>
    </message>
    <message>
        <source>Models</source>
        <translation>模型</translation>
    </message>
    <message>
        <source>Add another variant</source>
        <translation>添加其他变体</translation>
    </message>
    <message>
        <source>With VMD modes</source>
        <translation>使用 VMD 模态</translation>
    </message>
    <message>
        <source>One network for all loads (MTL)</source>
        <translation>各负荷共用一个网络 (MTL)</translation>
    </message>
    <message>
        <source>Add and tick</source>
        <translation>添加并勾选</translation>
    </message>
    <message>
        <source>Choose models</source>
        <translation>选择模型</translation>
    </message>
    <message>
        <source>Model</source>
        <translation>模型</translation>
    </message>
</context>
<context>
    <name>wb::NetworkViews</name>
    <message>
        <source>Network</source>
        <translation>网络</translation>
    </message>
    <message>
        <source>Attention</source>
        <translation>注意力</translation>
    </message>
    <message>
        <source>The model is drawn here once the readings are imported.</source>
        <translation>导入读数后，这里会绘出模型结构。</translation>
    </message>
    <message>
        <source>Train a model with attention to see its weights here.</source>
        <translation>训练一个带注意力的模型后，这里会显示其权重。</translation>
    </message>
</context>
<context>
    <name>wb::NoticeBar</name>
    <message>
        <source>Fewer</source>
        <translation>收起</translation>
    </message>
    <message>
        <source>%1 more</source>
        <translation>另有 %1 条</translation>
    </message>
</context>
<context>
    <name>wb::OptionForm</name>
    <message>
        <source>Advanced</source>
        <translation>高级</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1 (%2)</translation>
    </message>
    <message>
        <source>Change %1</source>
        <translation>更改%1</translation>
    </message>
    <message>
        <source>Auto: %1</source>
        <translation>自动：%1</translation>
    </message>
</context>
<context>
    <name>wb::OutlookPage</name>
    <message>
        <source>Forecast</source>
        <translation>预测</translation>
    </message>
    <message>
        <source>Future years, under three scenarios for the drivers.</source>
        <translation>按解释变量的三种情景预测未来年份。</translation>
    </message>
    <message>
        <source>Scenarios</source>
        <translation>情景</translation>
    </message>
    <message>
        <source>Type in a driver&apos;s Low, Base or High cell:

3%  for growth a year
120; 125; 131  for values year by year
2030: 150; 2040: 210  for values in years

The last value is held. Your entries are bold; empty a cell to go back to the driver&apos;s own trend.</source>
        <translation>在解释变量的低、基准或高情景单元格中输入：

3%  表示年增长率
120; 125; 131  表示逐年数值
2030: 150; 2040: 210  表示指定年份的数值

此后沿用最后一个值。输入的内容以粗体显示；清空单元格即恢复该变量自身的趋势。</translation>
    </message>
    <message>
        <source>Reset the scenarios</source>
        <translation>重置情景</translation>
    </message>
    <message>
        <source>Year by year, with intervals</source>
        <translation>逐年数据及区间</translation>
    </message>
    <message>
        <source>Export the forecast…</source>
        <translation>导出预测…</translation>
    </message>
    <message>
        <source>The forecast appears here once the model is fitted.</source>
        <translation>模型拟合完成后，预测将显示在这里。</translation>
    </message>
    <message>
        <source>No forecast yet</source>
        <translation>暂无预测</translation>
    </message>
</context>
<context>
    <name>wb::OutlookPanel</name>
    <message>
        <source>Temperatures from a file…</source>
        <translation>从文件读取气温…</translation>
    </message>
    <message>
        <source>Remove %1</source>
        <translation>移除 %1</translation>
    </message>
    <message>
        <source>Remove the weather forecast</source>
        <translation>移除天气预报</translation>
    </message>
    <message>
        <source>Weather forecast</source>
        <translation>天气预报</translation>
    </message>
    <message>
        <source>Add a weather forecast</source>
        <translation>添加天气预报</translation>
    </message>
</context>
<context>
    <name>wb::PlanView</name>
    <message>
        <source>Training %1. Still in the queue: %2.</source>
        <translation>正在训练 %1。排队中：%2。</translation>
    </message>
    <message>
        <source>Preparing the test…</source>
        <translation>正在准备测试…</translation>
    </message>
    <message>
        <source>Out of date. %1</source>
        <translation>已过期。%1</translation>
    </message>
</context>
<context>
    <name>wb::ProjectFiles</name>
    <message>
        <source>Open data or a project</source>
        <translation>打开数据或项目</translation>
    </message>
    <message>
        <source>Opening</source>
        <translation>正在打开</translation>
    </message>
    <message>
        <source>Save project</source>
        <translation>保存项目</translation>
    </message>
    <message>
        <source>Wattbench projects (*.%1)</source>
        <translation>Wattbench 项目 (*.%1)</translation>
    </message>
    <message>
        <source>Saving</source>
        <translation>正在保存</translation>
    </message>
    <message>
        <source>Unsaved work</source>
        <translation>有未保存的工作</translation>
    </message>
    <message>
        <source>Save the project first?</source>
        <translation>是否先保存项目？</translation>
    </message>
    <message>
        <source>A job is still running, and will be cancelled.</source>
        <translation>有任务仍在运行，它将被取消。</translation>
    </message>
    <message>
        <source>Its latest changes and results have not been saved.</source>
        <translation>最近的更改和结果尚未保存。</translation>
    </message>
    <message>
        <source>Choose the readings for the model %1</source>
        <translation>为模型 %1 选择读数文件</translation>
    </message>
    <message>
        <source>%1 (recovered)</source>
        <translation>%1（已恢复）</translation>
    </message>
</context>
<context>
    <name>wb::RecentFiles</name>
    <message>
        <source>Open r&amp;ecent</source>
        <translation>最近打开的文件(&amp;E)</translation>
    </message>
    <message>
        <source>&amp;Clear the list</source>
        <translation>清空列表(&amp;C)</translation>
    </message>
    <message>
        <source>Recent files</source>
        <translation>最近打开的文件</translation>
    </message>
</context>
<context>
    <name>wb::RegionPage</name>
    <message>
        <source>Data</source>
        <translation>数据</translation>
    </message>
    <message>
        <source>A region&apos;s yearly consumption, and what may drive it.</source>
        <translation>某地区的年用电量及其可能的影响因素。</translation>
    </message>
    <message>
        <source>Target</source>
        <translation>目标变量</translation>
    </message>
    <message>
        <source>Last training year</source>
        <translation>训练期末年</translation>
    </message>
    <message>
        <source>Last test year</source>
        <translation>测试期末年</translation>
    </message>
    <message>
        <source>Activity driver</source>
        <translation>活动水平变量</translation>
    </message>
    <message>
        <source>None</source>
        <translation>无</translation>
    </message>
    <message>
        <source>What consumption grows in step with in the long run. Real GDP, or its growth, serves best.</source>
        <translation>长期来看与用电量同步增长的变量。实际 GDP 或其增长率最为合适。</translation>
    </message>
    <message>
        <source>Reading the file</source>
        <translation>文件读取选项</translation>
    </message>
    <message>
        <source>Target and drivers</source>
        <translation>目标变量与解释变量</translation>
    </message>
    <message>
        <source>Values as read</source>
        <translation>读入的数值</translation>
    </message>
    <message>
        <source>Replace the data…</source>
        <translation>替换数据…</translation>
    </message>
    <message>
        <source>The study needs a table with a row, or a column, for each year.</source>
        <translation>此研究需要每年一行或每年一列的表格。</translation>
    </message>
    <message>
        <source>The last year</source>
        <translation>最后一年</translation>
    </message>
    <message>
        <source>Replace the data</source>
        <translation>替换数据</translation>
    </message>
</context>
<context>
    <name>wb::ReportMaker</name>
    <message>
        <source>Save report</source>
        <translation>保存报告</translation>
    </message>
    <message>
        <source>PDF documents (*.pdf);;Web pages (*.html)</source>
        <translation>PDF 文档 (*.pdf);;网页 (*.html)</translation>
    </message>
    <message>
        <source>Report…</source>
        <translation>报告…</translation>
    </message>
    <message>
        <source>The study&apos;s answer, charts, data quality and method, as PDF or HTML.</source>
        <translation>将研究的结论、图表、数据质量和方法保存为 PDF 或 HTML。</translation>
    </message>
    <message>
        <source>Making the report</source>
        <translation>正在生成报告</translation>
    </message>
    <message>
        <source>Report</source>
        <translation>报告</translation>
    </message>
    <message>
        <source>The report is saved as %1.</source>
        <translation>报告已保存为 %1。</translation>
    </message>
</context>
<context>
    <name>wb::ResultsPage</name>
    <message>
        <source>Wattbench models (*.%1)</source>
        <translation>Wattbench 模型 (*.%1)</translation>
    </message>
    <message>
        <source>Results</source>
        <translation>结果</translation>
    </message>
    <message>
        <source>Forecasts of readings that training never saw, and of what comes next.</source>
        <translation>对训练中从未见过的读数以及未来的预测。</translation>
    </message>
    <message>
        <source>Save model…</source>
        <translation>保存模型…</translation>
    </message>
    <message>
        <source>Use the trained model</source>
        <translation>使用训练所得的模型</translation>
    </message>
    <message>
        <source>Forecast and actual</source>
        <translation>预测与实际</translation>
    </message>
    <message>
        <source>Residuals</source>
        <translation>残差</translation>
    </message>
    <message>
        <source>Next forecast</source>
        <translation>未来预测</translation>
    </message>
    <message>
        <source>Export test forecasts…</source>
        <translation>导出测试预测…</translation>
    </message>
    <message>
        <source>Export next forecast…</source>
        <translation>导出未来预测…</translation>
    </message>
    <message>
        <source>Plot step </source>
        <translation>绘制提前第 </translation>
    </message>
    <message>
        <source>Load model…</source>
        <translation>加载模型…</translation>
    </message>
    <message>
        <source>Model</source>
        <translation>模型</translation>
    </message>
    <message>
        <source>Train a model, or load a saved one, to see its forecasts here.</source>
        <translation>训练模型或加载已保存的模型后，预测将显示在这里。</translation>
    </message>
    <message>
        <source>No results yet</source>
        <translation>暂无结果</translation>
    </message>
    <message>
        <source>None yet.</source>
        <translation>暂无。</translation>
    </message>
    <message>
        <source> of %1 ahead</source>
        <translation> 步，共 %1 步</translation>
    </message>
    <message>
        <source>Loaded from %1.</source>
        <translation>加载自 %1。</translation>
    </message>
    <message>
        <source>Save model</source>
        <translation>保存模型</translation>
    </message>
    <message>
        <source>Saving the model</source>
        <translation>正在保存模型</translation>
    </message>
    <message>
        <source>Load model</source>
        <translation>加载模型</translation>
    </message>
    <message>
        <source>Load a model</source>
        <translation>加载模型</translation>
    </message>
    <message>
        <source>Step to plot</source>
        <translation>要绘制的步数</translation>
    </message>
    <message>
        <source>Out of date. %1</source>
        <translation>已过期。%1</translation>
    </message>
</context>
<context>
    <name>wb::ScenarioTable</name>
    <message>
        <source>How far the last year&apos;s forecast moves if this driver grows one point a year faster.</source>
        <translation>该解释变量的年增长率提高一个百分点时，最后一年的预测值变动多少。</translation>
    </message>
    <message>
        <source>Scenario for %1</source>
        <translation>%1 的情景</translation>
    </message>
    <message>
        <source>Scenarios</source>
        <translation>情景</translation>
    </message>
</context>
<context>
    <name>wb::StartPage</name>
    <message>
        <source>Wattbench</source>
        <translation>Wattbench</translation>
    </message>
    <message>
        <source>Choose a study, and open your data or try its example.</source>
        <translation>请选择一项研究，然后打开您的数据或试用示例。</translation>
    </message>
    <message>
        <source>You can also drop meter readings or a saved project on this window.</source>
        <translation>也可以把表计读数或已保存的项目拖入此窗口。</translation>
    </message>
    <message>
        <source>Open…</source>
        <translation>打开…</translation>
    </message>
    <message>
        <source>Paste</source>
        <translation>粘贴</translation>
    </message>
    <message>
        <source>Simulated, not measured: %1.</source>
        <translation>模拟数据，并非实测：%1。</translation>
    </message>
    <message>
        <source>Open the simulated example</source>
        <translation>打开模拟示例</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1：%2</translation>
    </message>
</context>
<context>
    <name>wb::StepList</name>
    <message>
        <source>Running</source>
        <translation>运行中</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>已完成</translation>
    </message>
    <message>
        <source>Stale</source>
        <translation>已过期</translation>
    </message>
    <message>
        <source>Needs attention</source>
        <translation>需要处理</translation>
    </message>
    <message>
        <source>Not run</source>
        <translation>未运行</translation>
    </message>
    <message>
        <source>Steps</source>
        <translation>步骤</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>开始</translation>
    </message>
</context>
<context>
    <name>wb::StepMenu</name>
    <message>
        <source>&amp;Step</source>
        <translation>步骤(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;Run this step</source>
        <translation>运行此步骤(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Next step</source>
        <translation>下一个步骤(&amp;N)</translation>
    </message>
    <message>
        <source>&amp;Previous step</source>
        <translation>上一个步骤(&amp;P)</translation>
    </message>
    <message>
        <source>Go to the &amp;list of steps</source>
        <translation>转到步骤列表(&amp;L)</translation>
    </message>
</context>
<context>
    <name>wb::StepPage</name>
    <message>
        <source>Run</source>
        <translation>运行</translation>
    </message>
    <message>
        <source>Next: %1</source>
        <translation>下一步：%1</translation>
    </message>
    <message>
        <source>Out of date: what is shown comes from earlier data or options.</source>
        <translation>已过期：显示的内容来自先前的数据或选项。</translation>
    </message>
    <message>
        <source>What is shown comes from earlier data or options.</source>
        <translation>显示的内容来自先前的数据或选项。</translation>
    </message>
    <message>
        <source>Copy as command</source>
        <translation>复制为命令</translation>
    </message>
    <message>
        <source>Copies the wattbench-cli line that runs this step.</source>
        <translation>复制运行此步骤的 wattbench-cli 命令。</translation>
    </message>
    <message>
        <source>This result cannot be shown. %1</source>
        <translation>无法显示此结果。%1</translation>
    </message>
    <message>
        <source>Out of date until this run ends.</source>
        <translation>已过期，本次运行结束后更新。</translation>
    </message>
</context>
<context>
    <name>wb::Tour</name>
    <message>
        <source>Follow the tour</source>
        <translation>跟随导览</translation>
    </message>
</context>
<context>
    <name>wb::TourBar</name>
    <message>
        <source>Guided tour</source>
        <translation>导览</translation>
    </message>
    <message>
        <source>Chapter %1, stop %2 of %3</source>
        <translation>第 %1 章，第 %2/%3 站</translation>
    </message>
    <message>
        <source>Your turn: %1</source>
        <translation>动手试试：%1</translation>
    </message>
    <message>
        <source>Working it out…</source>
        <translation>正在计算…</translation>
    </message>
    <message>
        <source>This chapter needs its simulated example. You will be asked before any unsaved work is closed.</source>
        <translation>本章需要使用对应的模拟示例。关闭任何未保存的工作之前，都会先询问您。</translation>
    </message>
    <message>
        <source>The options differ from the tour&apos;s, or a job was stopped. Explore freely: Undo can take back the return to the tour.</source>
        <translation>当前选项与导览的不同，或有任务被中止。请随意探索：回到导览后，仍可用“撤销”恢复您的设置。</translation>
    </message>
    <message>
        <source>Open the example</source>
        <translation>打开示例</translation>
    </message>
    <message>
        <source>Return to the tour</source>
        <translation>回到导览</translation>
    </message>
    <message>
        <source>Do it for me</source>
        <translation>替我完成</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>上一站</translation>
    </message>
    <message>
        <source>Finish</source>
        <translation>完成</translation>
    </message>
    <message>
        <source>Go on</source>
        <translation>下一站</translation>
    </message>
    <message>
        <source>Leave the tour</source>
        <translation>退出导览</translation>
    </message>
</context>
<context>
    <name>wb::TourMenu</name>
    <message>
        <source>Tour &amp;chapters</source>
        <translation>导览章节(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;What is this?</source>
        <translation>这是什么？(&amp;W)</translation>
    </message>
    <message>
        <source>Guided &amp;tour</source>
        <translation>导览(&amp;T)</translation>
    </message>
    <message>
        <source>New to the methods? Learn them on the examples, in about 20 minutes.</source>
        <translation>还不熟悉这些方法？用示例学一遍，大约 20 分钟。</translation>
    </message>
    <message>
        <source>Take the guided tour</source>
        <translation>开始导览</translation>
    </message>
    <message>
        <source>One chapter</source>
        <translation>选择一章</translation>
    </message>
</context>
<context>
    <name>wb::TrainPage</name>
    <message>
        <source>Train</source>
        <translation>训练</translation>
    </message>
    <message>
        <source>Fit a forecast model to the training part, watched on the validation part.</source>
        <translation>用训练集拟合预测模型，并用验证集监控。</translation>
    </message>
    <message>
        <source>Stop and keep best</source>
        <translation>停止并保留最优</translation>
    </message>
    <message>
        <source>Forecast</source>
        <translation>预测</translation>
    </message>
    <message>
        <source>Network</source>
        <translation>网络</translation>
    </message>
    <message>
        <source>Trees, ridge and SVR</source>
        <translation>树模型、岭回归与 SVR</translation>
    </message>
    <message>
        <source>How it is judged</source>
        <translation>评估方式</translation>
    </message>
    <message>
        <source>Data split</source>
        <translation>数据划分</translation>
    </message>
    <message>
        <source>Loss curves</source>
        <translation>损失曲线</translation>
    </message>
    <message>
        <source>Next step</source>
        <translation>单步</translation>
    </message>
    <message>
        <source>Day ahead</source>
        <translation>日前</translation>
    </message>
    <message>
        <source>Week</source>
        <translation>一周</translation>
    </message>
    <message>
        <source>Change the horizon</source>
        <translation>更改预测步长</translation>
    </message>
    <message>
        <source>Training…</source>
        <translation>正在训练…</translation>
    </message>
    <message>
        <source>Training: epoch %1 done</source>
        <translation>正在训练：已完成第 %1 轮</translation>
    </message>
    <message>
        <source>Press Train to start.</source>
        <translation>单击“训练”开始。</translation>
    </message>
    <message>
        <source>Quick training</source>
        <translation>快速训练</translation>
    </message>
    <message>
        <source>Only part of the work draws curves. The bar below shows all of it.</source>
        <translation>只有部分训练过程会绘制曲线，总体进度见下方的进度条。</translation>
    </message>
</context>
<context>
    <name>wb::ViewMenu</name>
    <message>
        <source>&amp;Full screen</source>
        <translation>全屏(&amp;F)</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>视图(&amp;V)</translation>
    </message>
    <message>
        <source>&amp;Presentation mode</source>
        <translation>演示模式(&amp;P)</translation>
    </message>
    <message>
        <source>Light &amp;theme</source>
        <translation>浅色主题(&amp;T)</translation>
    </message>
    <message>
        <source>&amp;Dark theme</source>
        <translation>深色主题(&amp;D)</translation>
    </message>
    <message>
        <source>The &amp;system&apos;s theme</source>
        <translation>跟随系统主题(&amp;S)</translation>
    </message>
</context>
<context>
    <name>wb::savings::AssignmentFields</name>
    <message>
        <source>Least</source>
        <translation>最小值</translation>
    </message>
    <message>
        <source>Most</source>
        <translation>最大值</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1：%2</translation>
    </message>
</context>
<context>
    <name>wb::savings::DataPage</name>
    <message>
        <source>Data</source>
        <translation>数据</translation>
    </message>
    <message>
        <source>Readings of the old plant (baseline) and of the new one (commissioning).</source>
        <translation>原设备（基期）和新设备（调试期）的读数。</translation>
    </message>
    <message>
        <source>Readings</source>
        <translation>读数</translation>
    </message>
    <message>
        <source>A reconstruction of the paper&apos;s drying oven. Its energies are relative, and say nothing about a real oven.</source>
        <translation>按论文重建的干燥箱。其能耗为相对值，不代表任何真实的干燥箱。</translation>
    </message>
    <message>
        <source>The oven&apos;s parameters</source>
        <translation>干燥箱参数</translation>
    </message>
    <message>
        <source>Columns</source>
        <translation>列</translation>
    </message>
    <message>
        <source>Fuels and units</source>
        <translation>燃料与单位</translation>
    </message>
    <message>
        <source>Few or no baseline readings?</source>
        <translation>基期读数很少或没有？</translation>
    </message>
    <message>
        <source>The boilers&apos; efficiencies can stand in.</source>
        <translation>可以用锅炉效率代替。</translation>
    </message>
    <message>
        <source>Box plots</source>
        <translation>箱线图</translation>
    </message>
    <message>
        <source>New plant: commissioning (%1)</source>
        <translation>新设备：调试期 (%1)</translation>
    </message>
    <message>
        <source>Old plant: baseline (%1)</source>
        <translation>原设备：基期 (%1)</translation>
    </message>
    <message>
        <source>Double-click a header to rename it. Once there are readings, say here what each column is.</source>
        <translation>双击表头可重命名。有了读数之后，请在这里说明各列的用途。</translation>
    </message>
    <message>
        <source>&lt;p&gt;You choose a setting, such as air speed, but not a given condition, such as inlet air. An output makes the saving per unit of product. An outcome, such as drying time, results from the run.</source>
        <translation>&lt;p&gt;运行参数（如空气流速）可以设定，给定条件（如入口空气温度）则不能。指定产量后按单位产量计算节能量。运行结果（如干燥时间）是一次运行产生的结果。</translation>
    </message>
    <message>
        <source>Change a column&apos;s use</source>
        <translation>更改列的用途</translation>
    </message>
</context>
<context>
    <name>wb::savings::EstimatePage</name>
    <message>
        <source>Estimate</source>
        <translation>估计</translation>
    </message>
    <message>
        <source>Both plants doing the same work, under the same conditions.</source>
        <translation>两台设备在相同工况下完成相同的工作。</translation>
    </message>
    <message>
        <source>Change the reference conditions</source>
        <translation>更改参考工况</translation>
    </message>
    <message>
        <source>Reference conditions</source>
        <translation>参考工况</translation>
    </message>
    <message>
        <source>An empty field takes what is usual for the new plant.</source>
        <translation>留空则取新设备的常用值。</translation>
    </message>
    <message>
        <source>Yearly output and prices</source>
        <translation>年产量与价格</translation>
    </message>
    <message>
        <source>The prices and factors are examples: enter your own.</source>
        <translation>这些价格和系数仅为示例，请输入实际值。</translation>
    </message>
    <message>
        <source>Saving</source>
        <translation>节能量</translation>
    </message>
    <message>
        <source>Fuel switch and settings</source>
        <translation>能源替代与运行参数</translation>
    </message>
    <message>
        <source>Cost, coal and CO₂</source>
        <translation>费用、煤耗与 CO₂</translation>
    </message>
    <message>
        <source>Left-out readings</source>
        <translation>留出检验</translation>
    </message>
</context>
<context>
    <name>wb::savings::ExperimentsPage</name>
    <message>
        <source>Experiments</source>
        <translation>实验</translation>
    </message>
    <message>
        <source>The paper&apos;s table and figures, computed afresh on our reconstruction of its oven.</source>
        <translation>用按论文重建的干燥箱，重新计算论文中的表和图。</translation>
    </message>
    <message>
        <source>Compute</source>
        <translation>计算</translation>
    </message>
    <message>
        <source>Options</source>
        <translation>选项</translation>
    </message>
    <message>
        <source>The weak learner is that of the Methods page, and the oven that of the Data page&apos;s simulator.</source>
        <translation>弱回归器与“方法”页相同，干燥箱与“数据”页的模拟器相同。</translation>
    </message>
    <message>
        <source>Figure</source>
        <translation>图</translation>
    </message>
    <message>
        <source>Numbers</source>
        <translation>数值</translation>
    </message>
    <message>
        <source>Choose an experiment</source>
        <translation>选择实验</translation>
    </message>
    <message>
        <source>Click a table or figure to compute it.</source>
        <translation>单击某个表或图即可计算。</translation>
    </message>
</context>
<context>
    <name>wb::savings::FactorSliders</name>
    <message>
        <source>Move %1</source>
        <translation>调整 %1</translation>
    </message>
</context>
<context>
    <name>wb::savings::FileWatch</name>
    <message>
        <source>Reading the watched file</source>
        <translation>正在读取监视的文件</translation>
    </message>
    <message>
        <source>Read the watched file</source>
        <translation>读取监视的文件</translation>
    </message>
    <message>
        <source>Stop watching the file</source>
        <translation>停止监视文件</translation>
    </message>
    <message>
        <source>The watched file %1 is not there, so the saved readings are shown.</source>
        <translation>找不到所监视的文件 %1，因此显示已保存的读数。</translation>
    </message>
    <message>
        <source>%1 no longer starts with the saved readings, so it is not watched. To replace them with it, watch it again.</source>
        <translation>%1 的开头已不是所保存的读数，因此不再监视。如要用它替换这些读数，请重新监视该文件。</translation>
    </message>
    <message>
        <source>The project watched %1, which was not chosen on this computer. To follow it, watch it again.</source>
        <translation>此项目曾监视 %1，但该文件不是在这台计算机上选定的。如需继续跟踪，请重新监视该文件。</translation>
    </message>
</context>
<context>
    <name>wb::savings::MethodsPage</name>
    <message>
        <source>Methods</source>
        <translation>方法</translation>
    </message>
    <message>
        <source>The default and the paper&apos;s four schemes, on your readings.</source>
        <translation>在您的读数上对比默认方法和论文的四种方案。</translation>
    </message>
    <message>
        <source>Compare the methods</source>
        <translation>对比各方法</translation>
    </message>
    <message>
        <source>For the estimate</source>
        <translation>用于估计的方法</translation>
    </message>
    <message>
        <source>The ratio model scales the old plant&apos;s model to the new readings. It was the most accurate overall on the plants tested.</source>
        <translation>比值模型把原设备的模型按比例调整到新读数。在已测试的设备上，它的总体精度最高。</translation>
    </message>
    <message>
        <source>The numbered schemes fit the weak learner. TrAdaBoost.R2 does so round after round, taking weight from baseline rows unlike the new plant&apos;s.</source>
        <translation>方案 1 至 4 都拟合弱回归器。TrAdaBoost.R2 逐轮拟合，并降低与新设备不相似的基期样本的权重。</translation>
    </message>
    <message>
        <source>Compare the methods to see each one&apos;s saving and error on your readings.</source>
        <translation>对比各方法，即可看到它们在您的读数上的节能量和误差。</translation>
    </message>
</context>
<context>
    <name>wb::savings::PeriodEditor</name>
    <message>
        <source>Paste</source>
        <translation>粘贴</translation>
    </message>
    <message>
        <source>Cells copied from a spreadsheet, with or without their headers.</source>
        <translation>从电子表格复制的单元格，带不带表头均可。</translation>
    </message>
    <message>
        <source>Open a file…</source>
        <translation>打开文件…</translation>
    </message>
    <message>
        <source>Open readings</source>
        <translation>打开读数</translation>
    </message>
    <message>
        <source>The estimate follows a file as a logger adds to it.</source>
        <translation>记录仪向文件追加数据时，估计随之更新。</translation>
    </message>
    <message>
        <source>Watch a file…</source>
        <translation>监视文件…</translation>
    </message>
    <message>
        <source>Stop watching %1</source>
        <translation>停止监视 %1</translation>
    </message>
    <message>
        <source>Add a column…</source>
        <translation>添加列…</translation>
    </message>
    <message>
        <source>Delete rows</source>
        <translation>删除行</translation>
    </message>
    <message>
        <source>Watch a logger&apos;s file</source>
        <translation>监视记录仪的文件</translation>
    </message>
    <message>
        <source>Replace the table&apos;s rows with those of %1?</source>
        <translation>是否用 %1 中的行替换表格中的行？</translation>
    </message>
    <message>
        <source>Rows that were typed, pasted or changed here will be replaced. Undo brings them back.</source>
        <translation>在此输入、粘贴或修改的行将被替换。可通过撤销恢复。</translation>
    </message>
    <message>
        <source>&amp;Replace</source>
        <translation>替换(&amp;R)</translation>
    </message>
</context>
<context>
    <name>wb::savings::ReadingsGrid</name>
    <message>
        <source>Type a reading</source>
        <translation>输入读数</translation>
    </message>
    <message>
        <source>Double-click a header to rename its column.</source>
        <translation>双击表头可重命名该列。</translation>
    </message>
    <message>
        <source>Paste readings</source>
        <translation>粘贴读数</translation>
    </message>
    <message>
        <source>Delete readings</source>
        <translation>删除读数</translation>
    </message>
    <message>
        <source>Name the column</source>
        <translation>为列命名</translation>
    </message>
    <message>
        <source>Its name, with any unit in brackets, such as Coal (kg):</source>
        <translation>列名，单位写在括号中，如“耗煤量 (kg)”：</translation>
    </message>
    <message>
        <source>Name a column</source>
        <translation>为列命名</translation>
    </message>
    <message>
        <source>Clear cells</source>
        <translation>清除单元格</translation>
    </message>
    <message>
        <source>Readings</source>
        <translation>读数</translation>
    </message>
</context>
<context>
    <name>wb::savings::TunePage</name>
    <message>
        <source>Tune</source>
        <translation>调优</translation>
    </message>
    <message>
        <source>Try other settings, or find those with which the new plant uses least.</source>
        <translation>试算其他运行参数，或寻找使新设备能耗最低的参数。</translation>
    </message>
    <message>
        <source>Change a bound</source>
        <translation>更改取值范围</translation>
    </message>
    <message>
        <source>Change a limit</source>
        <translation>更改限值</translation>
    </message>
    <message>
        <source>Change a cost</source>
        <translation>更改费用</translation>
    </message>
    <message>
        <source>Move the sliders to the best</source>
        <translation>把滑块移到最优值</translation>
    </message>
    <message>
        <source>Back to the reference</source>
        <translation>恢复参考工况</translation>
    </message>
    <message>
        <source>Reset the sliders</source>
        <translation>重置滑块</translation>
    </message>
    <message>
        <source>What if</source>
        <translation>试算</translation>
    </message>
    <message>
        <source>Search</source>
        <translation>搜索</translation>
    </message>
    <message>
        <source>Bounds of the settings, and limits on outcomes:</source>
        <translation>运行参数的取值范围和运行结果的限值：</translation>
    </message>
    <message>
        <source>What one more of an outcome adds to a unit&apos;s cost:</source>
        <translation>运行结果每增加 1，单位产品增加的费用：</translation>
    </message>
    <message>
        <source>Change the heat map</source>
        <translation>更改热力图</translation>
    </message>
    <message>
        <source>Across</source>
        <translation>横轴</translation>
    </message>
    <message>
        <source>Up</source>
        <translation>纵轴</translation>
    </message>
    <message>
        <source>Colour</source>
        <translation>颜色</translation>
    </message>
    <message>
        <source>There is no estimate yet.</source>
        <translation>还没有估计结果。</translation>
    </message>
</context>
<context>
    <name>wb::savings::VerdictCard</name>
    <message>
        <source>No estimate</source>
        <translation>无法估计</translation>
    </message>
    <message>
        <source>No estimate yet</source>
        <translation>暂无估计</translation>
    </message>
    <message>
        <source>On the Data page, type the readings, paste them from a spreadsheet, or open a file.</source>
        <translation>请在“数据”页输入读数、从电子表格粘贴，或打开文件。</translation>
    </message>
    <message>
        <source>That includes zero.</source>
        <translation>该区间包含零。</translation>
    </message>
</context>
</TS>
