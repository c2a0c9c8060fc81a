position: 5
title: {zh: 德国信贷, en: South German credit}
description:
  zh: 判断 1973—1975 年间 1,000 笔贷款的信用好坏；不良贷款经过过采样，属性中含有性别、是否外籍劳工等敏感信息。
  en: Good and bad risks among 1,000 loans of 1973–75, with bad ones oversampled and with sensitive columns for sex and foreign workers.
source:
  zh: H. Hofmann；取值标签由 U. Grömping 于 2019 年订正；取自 R 的 mlr3 包。
  en: H. Hofmann; labels corrected by U. Grömping, 2019; from the R package mlr3.
licence:
  zh: CC BY 4.0（据其他数据仓库转引的 UCI 记录，未核对原始记录）。
  en: CC BY 4.0, as other repositories quote the UCI record; not verified against the record itself.
target: credit_risk
columns:
  status:
    label: {zh: 支票账户, en: checking account}
    values:
      no checking account: {zh: 无账户, en: none}
      "... < 0 DM": {zh: 透支, en: overdrawn}
      "0<= ... < 200 DM": {zh: 0～200 马克, en: 0–200 DM}
      "... >= 200 DM / salary for at least 1 year": {zh: ≥200马克或代发工资满1年, en: ≥ 200 DM or 1 yr of salary}
  duration:
    label: {zh: 贷款期限（月）, en: duration (months)}
  credit_history:
    label: {zh: 信用记录, en: credit history}
    values:
      delay in paying off in the past: {zh: 曾经逾期, en: past delays}
      critical account/other credits elsewhere: {zh: 高危或他行有贷, en: critical or owes elsewhere}
      no credits taken/all credits paid back duly: {zh: 无贷款或已还清, en: none or all repaid}
      existing credits paid back duly till now: {zh: 至今按期还款, en: on time so far}
      all credits at this bank paid back duly: {zh: 本行贷款已还清, en: all repaid here}
  purpose:
    label: {zh: 贷款用途, en: purpose}
    values:
      car (new): {zh: 新车, en: new car}
      car (used): {zh: 二手车, en: used car}
      furniture/equipment: {zh: 家具设备, en: furniture/equipment}
      radio/television: {zh: 收音机或电视, en: radio/TV}
      domestic appliances: {zh: 家用电器, en: appliances}
      repairs: {zh: 维修, en: repairs}
      vacation: {zh: 度假, en: vacation}
      retraining: {zh: 转岗培训, en: retraining}
      business: {zh: 经营, en: business}
      others: {zh: 其他, en: other}
  amount:
    label: {zh: 贷款金额（马克）, en: amount (DM)}
  savings:
    label: {zh: 储蓄, en: savings}
    values:
      unknown/no savings account: {zh: 无或不详, en: none or unknown}
      "... < 100 DM": {zh: <100 马克, en: < 100 DM}
      "100 <= ... < 500 DM": {zh: 100～500 马克, en: 100–500 DM}
      "500 <= ... < 1000 DM": {zh: 500～1000 马克, en: 500–1000 DM}
      "... >= 1000 DM": {zh: ≥1000 马克, en: ≥ 1000 DM}
  employment_duration:
    label: {zh: 现职年限, en: time in job}
    values:
      unemployed: {zh: 无业, en: unemployed}
      "< 1 yr": {zh: 不足 1 年, en: < 1 yr}
      "1 <= ... < 4 yrs": {zh: 1～4 年, en: 1–4 yrs}
      "4 <= ... < 7 yrs": {zh: 4～7 年, en: 4–7 yrs}
      ">= 7 yrs": {zh: 7 年及以上, en: ≥ 7 yrs}
  installment_rate:
    label: {zh: 还款占可支配收入, en: instalment share of income}
    values:
      "< 20": {zh: <20%, en: < 20%}
      "20 <= ... < 25": {zh: 20%～25%, en: 20–25%}
      "25 <= ... < 35": {zh: 25%～35%, en: 25–35%}
      ">= 35": {zh: ≥35%, en: ≥ 35%}
  personal_status_sex:
    label: {zh: 性别与婚姻, en: sex and marital status}
    values:
      "male : divorced/separated": {zh: 离异或分居男性, en: divorced/separated man}
      "female : non-single or male : single": {zh: 非单身女性或单身男性, en: non-single woman or single man}
      "male : married/widowed": {zh: 已婚或丧偶男性, en: married/widowed man}
      "female : single": {zh: 单身女性, en: single woman}
  other_debtors:
    label: {zh: 其他债务人, en: other debtors}
    values:
      none: {zh: 无, en: none}
      co-applicant: {zh: 共同申请人, en: co-applicant}
      guarantor: {zh: 担保人, en: guarantor}
  present_residence:
    label: {zh: 现址居住年限, en: time at address}
    values:
      "< 1 yr": {zh: 不足 1 年, en: < 1 yr}
      "1 <= ... < 4 yrs": {zh: 1～4 年, en: 1–4 yrs}
      "4 <= ... < 7 yrs": {zh: 4～7 年, en: 4–7 yrs}
      ">= 7 yrs": {zh: 7 年及以上, en: ≥ 7 yrs}
  property:
    label: {zh: 主要财产, en: property}
    values:
      unknown / no property: {zh: 无或不详, en: none or unknown}
      car or other: {zh: 汽车或其他, en: car or other}
      building soc. savings agr. / life insurance: {zh: 住房储蓄或寿险, en: home savings/life policy}
      real estate: {zh: 房地产, en: real estate}
  age:
    label: {zh: 年龄, en: age}
  other_installment_plans:
    label: {zh: 其他分期付款, en: other instalment plans}
    values:
      none: {zh: 无, en: none}
      bank: {zh: 银行, en: bank}
      stores: {zh: 商店, en: stores}
  housing:
    label: {zh: 住房, en: housing}
    values:
      for free: {zh: 免费居住, en: rent-free}
      rent: {zh: 租房, en: rented}
      own: {zh: 自有, en: owned}
  number_credits:
    label: {zh: 本行贷款笔数, en: loans at this bank}
    values:
      "1": {zh: 1 笔, en: "1"}
      "2-3": {zh: 2～3 笔, en: 2–3}
      "4-5": {zh: 4～5 笔, en: 4–5}
      ">= 6": {zh: 6 笔及以上, en: ≥ 6}
  job:
    label: {zh: 职业, en: job}
    values:
      unemployed/unskilled - non-resident: {zh: 无业或非常住普工, en: jobless/unskilled non-resident}
      unskilled - resident: {zh: 常住普工, en: unskilled resident}
      skilled employee/official: {zh: 技术工或公务员, en: skilled/official}
      manager/self-empl/highly qualif. employee: {zh: 管理、自雇或高级人才, en: manager/self-employed/expert}
  people_liable:
    label: {zh: 供养人数, en: dependants}
    values:
      0 to 2: {zh: 0～2 人, en: 0–2}
      3 or more: {zh: 3 人及以上, en: ≥ 3}
  telephone:
    label: {zh: 本人名下电话, en: phone in own name}
    values:
      "no": {zh: 无, en: "no"}
      yes (under customer name): {zh: 有, en: "yes"}
  foreign_worker:
    label: {zh: 外籍劳工, en: foreign worker}
    values:
      "no": {zh: 否, en: "no"}
      "yes": {zh: 是, en: "yes"}
  credit_risk:
    label: {zh: 信用状况, en: credit risk}
    values:
      bad: {zh: 不良, en: bad}
      good: {zh: 良好, en: good}
case:
  number: 3
  question:
    zh: 哪些贷款会成为不良贷款？
    en: Which loans go bad?
  stakes:
    zh: 贷给还不起的人，银行可能损失本金；拒绝还得起的人，银行少赚利息，申请人则失去机会。准确率却把两者同等看待。
    en: Lending to someone who cannot repay may cost the bank the loan. Refusing someone who can costs it the interest, and costs them their chance. Accuracy counts the two alike.
  caveat:
    zh: 数据来自 1973—1975 年已获批的贷款，不良贷款经过过采样，因此这里的比例不是真实的违约率，也不适用于今天的申请人。
    en: These are loans granted in 1973–75, with the bad ones oversampled. The shares here are not real default rates, and say nothing of today's applicants.
  max_depth: 2
  pruning: error_based
  sensitive: [personal_status_sex, foreign_worker]
  sample: {status: no checking account, credit_history: delay in paying off in the past, amount: "4000", duration: "24"}
