<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-ninefold-game">
    <comment>Ninefold saved game</comment>
    <comment xml:lang="zh_CN">Ninefold 存档</comment>
    <sub-class-of type="application/json"/>
    <icon name="ninefold"/>
    <glob pattern="*.ninefold"/>
  </mime-type>
  <!-- Not *.ss, which is taken by Scheme. -->
  <mime-type type="text/x-sudoku">
    <comment>Sudoku puzzle</comment>
    <comment xml:lang="zh_CN">数独题目</comment>
    <sub-class-of type="text/plain"/>
    <glob pattern="*.sdk"/>
    <glob pattern="*.sdm"/>
    <glob pattern="*.sdx"/>
    <glob pattern="*.opensudoku"/>
  </mime-type>
</mime-info>
