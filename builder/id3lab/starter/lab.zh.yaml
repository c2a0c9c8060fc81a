## 实验室的设置。用 `id3lab serve` 预览，用 `id3lab build --zip` 生成网站。
## 删去行首的“# ”即可启用示例。缩进请用空格；冒号、逗号请用英文标点，冒号后留一个空格。
## 路径从本文件所在的文件夹算起。文字可以只写一种语言，也可以写成 {zh: 中文, en: English}。
format: 1

## 学生的浏览器按这个标识保存实验进度。改动之后，原有进度将不再显示。
id: LAB_ID

title: {zh: ID3 决策树实验室, en: ID3 Decision Tree Lab}

## 读者自行选择之前使用的语言：zh 或 en。删去此行则跟随浏览器。
language: zh

## 要显示的模块和内置数据集，按所列顺序排列。不写则全部显示。
# modules: [tree]
# datasets: [play_tennis, iris]

## 自己的数据表。凡是公开的列，拿到网站的人都能看到。
## 姓名、学号和联系方式默认不写入网站；每次生成都会列出公开了哪些列。
# tables:
#   - file: 成绩.csv              # 也可以是 .xlsx、文件夹，或 数据/*.csv 这样的通配写法
#     title: 上学期成绩
#     description: 及格的同学有哪些共同点？
#     source: 2024 级 3 班。
#     # sheet: Sheet1             # 工作簿中的哪张工作表
#     header: yes                 # 第一行是否为列名
#     target: 是否及格            # 要预测的列，默认为最后一列
#     columns:
#       评语:
#         publish: no             # 不写入网站；写 yes 则即使是标识列也公开
#       班级:
#         kind: categorical       # 离散属性；连续属性写 numeric
#         use: no                 # 公开，但不参与划分
#       平时分:
#         bins: {cuts: [60, 80]}  # 或 {method: width, count: 3}；等频写 frequency，按信息熵写 entropy
#       出勤:
#         values: [低, 高]        # 取值的顺序
#       是否及格:
#         label: {zh: 是否及格, en: passed}
#         values:
#           否: {zh: 否, en: no}
#           是: {zh: 是, en: yes}

## 最先打开的数据表：自己的文件，或某个内置数据集。
# first: 成绩.csv

## 自己的课文，用 Markdown 书写，可以插入 $公式$ 和本机的图片。
# lessons:
#   - file: 课前须知.md           # 单独成页
#     title: 课前须知
#     before: tree                # 不写则排在最后
#   - file: 建树.md               # 替换某个模块的课文
#     module: tree
