"""Finding the columns that tell who a row is about, however often each person appears."""

import re
import unicodedata

from id3core.table.numbers import has_digit, means_no_number
from id3core.table.sheet import Sheet, TextColumn

_NAME_HEADING = re.compile(
    r"姓\s*名|名\s*字|[昵暱][称稱]|[户戶文]名$|^[姓名]$|xingming"
    r"|^(?:[学學考]生|同[学學]|[学學][员員]|家[长長]|[监監][护護]人)(?:名[称稱单單]?)?$"
    r"|\b(?:first|last|full|sur|user|nick|given|family|student|stu|s)?names?\b"
    r"|^(?:student|pupil|learner|candidate|parent|guardian)s?$"
)
_THING_NAME = re.compile(r"(?:course|subject|class|exam|test|school|product|city|country|species) name")
_NUMBER_HEADING = re.compile(
    r"(?:[学學]籍?|考[生籍试試]?|座位?|[工账帳证證卡]|(?:[学學考]生|[学學][员員])[编編]|[报報]名)\s*[号號]"
    r"|身份[证證]|身分證|[护護]照|xuehao|^(?:[学學考]生|用[户戶])? ?id$"
    r"|\b(?:student|stu|pupil|candidate|user|roll|seat|matric\w*|admission|registration|national) ?"
    r"(?:id|no|nr|num|number|code)\b|\b(?:sid|sno|uid|ssn|passport|login|id (?:card|number|no))\b"
    r"|住址|地址|生日|出生日期|\b(?:address|birthday|birth ?date|date of birth|dob)\b"
)
_CONTACT_HEADING = re.compile(
    r"[电電][话話]|手[机機]|[邮郵][箱件]|微信|[联聯][系繫絡]方式|qq"
    r"|\b(?:e ?mail|(?:tele)?phone|mobile|tel|wechat)\b"
)
_HANDLE = re.compile(r"\d(?:[ ()-]*\d){4}|@|[A-Za-z]+[_\d]")
_CONTACT = re.compile(
    r"[\w.+-]@[\w-]+\.[a-z]"
    r"|(?<![\d.,])(?:(?:86)?1[3-9]\d[ -]?\d{4}[ -]?\d{4}|0\d{2,3}-\d{7,8}|\d{17}[\dx]"
    r"|\(?\d{3}\)?[ -]\d{3}-\d{4}|\+\d{1,3}(?:[ -]?\d){8,12})(?!\d)",
    re.IGNORECASE,
)
_SURNAMES = (
    "王李张刘陈杨黄赵吴周徐孙马朱胡郭何林高罗郑梁谢宋唐许韩邓冯曹彭曾肖田董潘袁蔡蒋余于杜叶程魏苏吕丁任卢"
    "姚沈钟姜崔谭陆范汪廖石金韦贾夏付方邹熊白孟秦邱侯江尹薛闫段雷龙黎史陶贺毛郝顾龚邵万覃武钱戴严欧莫孔向"
    "張劉陳楊黃趙吳孫馬羅鄭謝許韓鄧馮蕭葉蘇呂盧鍾賴洪"
)
_NAME = re.compile(rf"[{_SURNAMES}] *[一-鿿]{{0,2}}(?![色省市县区班级等])[一-鿿]|[A-Z][a-z]+,? [A-Z][a-z]+")
_NUMBER = re.compile(r"[A-Za-z]{0,3}\d{8,}(?<!000)|[A-Za-z]{1,3}\d{5,}")
_ANSWERS = {"yes", "no", "y", "n", "true", "false", "0", "1", *"是否有无無", "没有", "不是"}
_FEWEST_UNHEADED = 5
_MOST_SOUGHT = 2000


def personal_columns(sheet: Sheet) -> set[str]:
    """The columns of people's names, numbers and contact details, and any other that mentions the names."""
    found: set[str] = set()
    people: set[str] = set()
    for column in sheet.columns:
        heading, cells = _words(column.name), _telling_cells(column)
        if not cells:  # "student: yes or no" describes a person and names nobody.
            continue
        if (_NAME_HEADING.search(heading) and not _THING_NAME.search(heading)) or _mostly(_NAME, cells):
            found.add(column.name)
            people.update(cell for cell in cells if len(cell) > 1 and not has_digit(cell))
        contact = _HANDLE if _CONTACT_HEADING.search(heading) else _CONTACT
        if _NUMBER_HEADING.search(heading) or _mostly(_NUMBER, cells) or any(map(contact.search, cells)):
            found.add(column.name)
    if people:
        names = "|".join(map(re.escape, sorted(people)[:_MOST_SOUGHT]))
        mention = re.compile(f"(?<![A-Za-z])(?:{names})(?![A-Za-z])")
        for column in sheet.columns:
            if column.name not in found and any(map(mention.search, _telling_cells(column))):
                found.add(column.name)
    return found


def _words(heading: str) -> str:
    """A heading in plain lower-case words: `StudentID` and `student_id` are both `student id`."""
    spaced = re.sub("(?<=[a-z])(?=[A-Z])", " ", unicodedata.normalize("NFKC", heading))
    return " ".join(re.findall(r"[a-z]+|[^\W\d_a-z]+", spaced.lower()))


def _telling_cells(column: TextColumn) -> list[str]:
    cells = (unicodedata.normalize("NFKC", cell) for cell in column.coded[0])
    return [cell for cell in cells if cell.lower() not in _ANSWERS and not means_no_number(cell)]


def _mostly(pattern: re.Pattern[str], cells: list[str]) -> bool:
    matches = sum(1 for cell in cells if pattern.fullmatch(cell))
    return matches >= _FEWEST_UNHEADED and 10 * matches >= 7 * len(cells)
