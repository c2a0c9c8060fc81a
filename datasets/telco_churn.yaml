position: 6
title: {zh: 电信客户流失, en: Telco churn}
description:
  zh: 根据合同、业务和费用判断 7,043 位电信客户是否流失；这是示例数据，并非真实客户的记录。
  en: Which of 7,043 telecom customers left, by contract, services and charges; sample data, not records of real customers.
source:
  zh: IBM 示例数据；取自 R 的 modeldata 包（wa_churn），其中的 0/1 列已改写为文字。
  en: IBM sample data; from wa_churn in the R package modeldata, with its 0/1 columns written as words.
licence:
  zh: modeldata 包采用 MIT 许可协议。
  en: The modeldata package is under the MIT licence.
target: churn
columns:
  gender:
    label: {zh: 性别, en: gender}
    values:
      Female: {zh: 女, en: female}
      Male: {zh: 男, en: male}
  senior_citizen:
    label: {zh: 老年客户, en: senior citizen}
    values: &whether
      "No": {zh: 否, en: "no"}
      "Yes": {zh: 是, en: "yes"}
  partner:
    label: {zh: 伴侣, en: partner}
    values: &has
      "No": {zh: 无, en: "no"}
      "Yes": {zh: 有, en: "yes"}
  dependents:
    label: {zh: 需供养的家属, en: dependants}
    values: *has
  tenure:
    label: {zh: 在网时长（月）, en: tenure (months)}
  phone_service:
    label: {zh: 电话业务, en: phone service}
    values:
      "No": {zh: 未开通, en: "no"}
      "Yes": {zh: 已开通, en: "yes"}
  multiple_lines:
    label: {zh: 多条线路, en: multiple lines}
    values:
      No phone service: {zh: 无电话, en: no phone}
      "No": {zh: 未开通, en: "no"}
      "Yes": {zh: 已开通, en: "yes"}
  internet_service:
    label: {zh: 宽带类型, en: internet service}
    values:
      "No": {zh: 无宽带, en: none}
      DSL: {zh: DSL, en: DSL}
      Fiber optic: {zh: 光纤, en: fibre}
  online_security:
    label: {zh: 网络安全服务, en: online security}
    values: &internet_extra
      No internet service: {zh: 无宽带, en: no internet}
      "No": {zh: 未开通, en: "no"}
      "Yes": {zh: 已开通, en: "yes"}
  online_backup:
    label: {zh: 在线备份, en: online backup}
    values: *internet_extra
  device_protection:
    label: {zh: 设备保障, en: device protection}
    values: *internet_extra
  tech_support:
    label: {zh: 技术支持, en: tech support}
    values: *internet_extra
  streaming_tv:
    label: {zh: 网络电视, en: streaming TV}
    values: *internet_extra
  streaming_movies:
    label: {zh: 网络电影, en: streaming movies}
    values: *internet_extra
  contract:
    label: {zh: 合同期限, en: contract}
    values:
      Month-to-month: {zh: 按月, en: monthly}
      One year: {zh: 一年, en: one year}
      Two year: {zh: 两年, en: two years}
  paperless_billing:
    label: {zh: 电子账单, en: paperless billing}
    values: *whether
  payment_method:
    label: {zh: 付款方式, en: payment method}
    values:
      Electronic check: {zh: 电子支票, en: e-check}
      Mailed check: {zh: 邮寄支票, en: mailed check}
      Bank transfer (automatic): {zh: 银行自动转账, en: auto bank transfer}
      Credit card (automatic): {zh: 信用卡自动扣款, en: auto credit card}
  monthly_charges:
    label: {zh: 月费, en: monthly charges}
  total_charges:
    label: {zh: 累计费用, en: total charges}
  churn:
    label: {zh: 是否流失, en: churn}
    values:
      "No": {zh: 留存, en: stayed}
      "Yes": {zh: 流失, en: left}
case:
  number: 2
  question:
    zh: 哪些客户会流失？
    en: Which customers leave?
  stakes:
    zh: 漏掉一位要走的客户，损失的是今后的收入；挽留一位本来不走的客户，浪费的只是一次优惠。
    en: Overlooking a customer who is about to go loses their future payments. Courting one who would have stayed only wastes an offer.
  caveat:
    zh: 这是 IBM 的示例数据，并非真实客户的记录，结论不能套用到任何一家公司。
    en: This is IBM's sample data, not records of real customers, so its findings apply to no actual company.
  bins:
    tenure: {cuts: [12, 36]}
    monthly_charges: {cuts: [35, 70]}
    total_charges: {cuts: [500, 3000]}
  max_depth: 3
  min_rows: 1400
  min_gain: 0.04
  sample: {contract: Month-to-month, internet_service: Fiber optic, tenure: "5", monthly_charges: "80", total_charges: "400"}
