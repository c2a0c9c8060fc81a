position: 3
title: {zh: 鸢尾花, en: Iris}
description:
  zh: 根据花萼和花瓣的长与宽区分三种鸢尾花，四个属性都是连续值。
  en: Three species of iris, told apart by four measurements of their sepals and petals.
source:
  zh: E. Anderson 测量，R. A. Fisher 于 1936 年发表；取自 R 的 datasets 包。
  en: Measured by E. Anderson, published by R. A. Fisher, 1936; from R's datasets package.
licence:
  zh: 许可协议未经核实。
  en: The licence has not been verified.
target: species
columns:
  sepal_length:
    label: {zh: 花萼长度（cm）, en: sepal length (cm)}
  sepal_width:
    label: {zh: 花萼宽度（cm）, en: sepal width (cm)}
  petal_length:
    label: {zh: 花瓣长度（cm）, en: petal length (cm)}
  petal_width:
    label: {zh: 花瓣宽度（cm）, en: petal width (cm)}
  species:
    label: {zh: 种类, en: species}
    values:
      setosa: {zh: 山鸢尾, en: setosa}
      versicolor: {zh: 变色鸢尾, en: versicolor}
      virginica: {zh: 维吉尼亚鸢尾, en: virginica}
