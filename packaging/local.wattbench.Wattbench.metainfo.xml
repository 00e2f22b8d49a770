<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>local.wattbench.Wattbench</id>
  <name>Wattbench</name>
  <summary>Forecast loads, estimate savings and project annual consumption</summary>
  <summary xml:lang="zh_CN">预测负荷、估计节能量、预测年用电量</summary>
  <metadata_license>CC0-1.0</metadata_license>
  <project_license>GPL-3.0-or-later</project_license>
  <developer_name>The Wattbench project</developer_name>
  <description>
    <p>Wattbench is a workbench for energy analysis, for engineers, utility staff and teachers. It has three studies:</p>
    <p xml:lang="zh_CN">Wattbench 是面向工程师、电力企业人员和教师的能源分析工作台，包含三项研究：</p>
    <ul>
      <li>Load forecast: from raw meter readings to a tested forecast</li>
      <li xml:lang="zh_CN">负荷预测：从原始表计读数到经过检验的预测</li>
      <li>Savings: how much a new plant saves, how sure that is, and how to run it</li>
      <li xml:lang="zh_CN">节能量：新设备节能多少、结果有多可靠、应如何运行</li>
      <li>Annual consumption: what drives a region's use, and where it may go</li>
      <li xml:lang="zh_CN">年用电量：地区用电量由什么决定，将如何变化</li>
    </ul>
  </description>
  <launchable type="desktop-id">wattbench.desktop</launchable>
  <provides>
    <binary>wattbench</binary>
    <binary>wattbench-cli</binary>
    <mediatype>application/x-wattbench-project</mediatype>
    <mediatype>application/x-wattbench-model</mediatype>
  </provides>
  <content_rating type="oars-1.1"/>
</component>
