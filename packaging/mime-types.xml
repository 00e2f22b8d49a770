<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-wattbench-project">
    <comment>Wattbench project</comment>
    <comment xml:lang="zh_CN">Wattbench 项目</comment>
    <icon name="wattbench"/>
    <glob pattern="*.wattbench"/>
    <magic><match type="string" offset="0" value="WATTBENCH-PROJECT\n"/></magic>
  </mime-type>
  <mime-type type="application/x-wattbench-model">
    <comment>Wattbench model</comment>
    <comment xml:lang="zh_CN">Wattbench 模型</comment>
    <icon name="wattbench"/>
    <glob pattern="*.wbmodel"/>
    <magic><match type="string" offset="0" value="WATTBENCH-MODEL\n"/></magic>
  </mime-type>
</mime-info>
