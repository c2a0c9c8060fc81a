title: The table at a glance
size: "{rows:# row|# rows} and {attributes:# attribute|# attributes}. The target, “{target}”, has {classes:# class|# classes}."
categorical: "categorical · {count:# value|# values}"
numeric: numeric
binned: "numeric · {count:# bin|# bins}"
gaps: has gaps
all: "Show all {count} attributes"
