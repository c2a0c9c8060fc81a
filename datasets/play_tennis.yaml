position: 1
title: {zh: 打网球, en: Play tennis}
description:
  zh: 根据 14 天的天气记录判断是否打球，是讲解 ID3 的经典例子。
  en: Fourteen days of weather and whether tennis was played, the classic example of ID3.
source:
  zh: J. R. Quinlan，Induction of Decision Trees，1986；取自 Weka 的示例数据。
  en: J. R. Quinlan, Induction of Decision Trees, 1986; from Weka's examples.
licence:
  zh: 公开发表的表格，未声明许可协议。
  en: A published table; no licence is stated.
target: play
columns:
  outlook:
    label: {zh: 天气, en: outlook}
    values:
      sunny: {zh: 晴, en: sunny}
      overcast: {zh: 阴, en: overcast}
      rainy: {zh: 雨, en: rainy}
  temperature:
    label: {zh: 温度, en: temperature}
    values:
      hot: {zh: 高, en: hot}
      mild: {zh: 中, en: mild}
      cool: {zh: 低, en: cool}
  humidity:
    label: {zh: 湿度, en: humidity}
    values:
      high: {zh: 高, en: high}
      normal: {zh: 正常, en: normal}
  windy:
    label: {zh: 风, en: wind}
    values:
      "FALSE": {zh: 弱, en: weak}
      "TRUE": {zh: 强, en: strong}
  play:
    label: {zh: 是否打球, en: play}
    values:
      "no": {zh: 否, en: "no"}
      "yes": {zh: 是, en: "yes"}
case:
  number: 1
  question:
    zh: 什么样的天气适合打网球？
    en: In what weather is tennis played?
  caveat:
    zh: 这张表是为讲解算法而编的例子，不是真实的观测记录。
    en: The table was made up to explain the algorithm. It is not a record of real days.
  folds: 14
  sample: {outlook: sunny, temperature: cool, humidity: high, windy: "TRUE"}
