position: 2
title: {zh: 隐形眼镜, en: Contact lenses}
description:
  zh: 根据四项眼部情况判断该配硬性镜片、软性镜片还是不宜佩戴，24 个样本恰好覆盖全部组合。
  en: Hard lenses, soft lenses or none, for each of the 24 combinations of four facts about a patient's eyes.
source:
  zh: J. Cendrowska，1987；取自 Weka 的示例数据。
  en: J. Cendrowska, 1987; from Weka's examples.
licence:
  zh: 许可协议未经核实。
  en: The licence has not been verified.
target: contact-lenses
columns:
  age:
    label: {zh: 年龄段, en: age}
    values:
      young: {zh: 青年, en: young}
      pre-presbyopic: {zh: 老花前期, en: pre-presbyopic}
      presbyopic: {zh: 老花期, en: presbyopic}
  spectacle-prescrip:
    label: {zh: 屈光类型, en: prescription}
    values:
      myope: {zh: 近视, en: short-sighted}
      hypermetrope: {zh: 远视, en: long-sighted}
  astigmatism:
    label: {zh: 散光, en: astigmatism}
    values:
      "no": {zh: 无, en: "no"}
      "yes": {zh: 有, en: "yes"}
  tear-prod-rate:
    label: {zh: 泪液分泌, en: tear production}
    values:
      reduced: {zh: 偏少, en: reduced}
      normal: {zh: 正常, en: normal}
  contact-lenses:
    label: {zh: 镜片类型, en: lenses}
    values:
      hard: {zh: 硬性, en: hard}
      none: {zh: 不宜佩戴, en: none}
      soft: {zh: 软性, en: soft}
