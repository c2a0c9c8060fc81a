title: 数据集概览
size: 共 {rows} 个样本、{attributes} 个属性。要预测的是“{target}”，分为 {classes} 类。
categorical: 离散 · {count} 个取值
numeric: 连续
binned: 连续 · 分为 {count} 箱
gaps: 有缺失
all: 显示全部 {count} 个属性
