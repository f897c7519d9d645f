"""Chinese word lists, in simplified script. A noun is looked up by its longest known ending."""

from ...mentions import FEMALE, MALE, Role
from ...semantics import (
    ABSTRACT,
    AGENTS,
    ANIMAL,
    FOOD,
    GOODS,
    MOVABLE,
    ORGANIZATION,
    PERSON,
    PHYSICAL,
    PLACE,
    THING,
    TIME,
    VEHICLE,
    by_word,
    words_in,
)

_MEN = """爸 爸爸 爹 父亲 哥 哥哥 弟 弟弟 爷 爷爷 叔 叔叔 伯 伯伯 舅 舅舅 儿子 孙子 外孙 侄子 外甥 女婿
    老公 丈夫 公公 外公 姥爷 岳父 姑父 姨父 姨夫 姐夫 妹夫 伯父 祖父 丈人 舅子 先生 男友 男朋友 男生
    男孩 男孩子 男人 男士 男的 小伙 小伙子 小子 老爷子 老头 老头子 兄弟 师兄 学长 前夫 未婚夫 新郎 伴郎
    哥们 哥们儿 王子 国王"""
_WOMEN = """妈 妈妈 娘 母亲 姐 姐姐 妹 妹妹 妹子 奶奶 姨 姑 姑姑 婶 婶婶 婶子 嫂 嫂子 女儿 闺女 孙女
    侄女 外甥女 老婆 妻子 媳妇 媳妇儿 儿媳 婆婆 外婆 姥姥 岳母 伯母 祖母 师母 姑子 姨子 太太 夫人 女友
    女朋友 女生 女孩 女孩子 女人 女士 女的 姑娘 丫头 闺蜜 美女 前妻 未婚妻 姐妹 妯娌 保姆 公主 女王 妞
    妈咪"""
_COUPLES = "爸妈 父母 公婆 夫妻 夫妇 两口子 老两口 情侣 双胞胎 父子 母女 母子 父女 兄妹 姐弟 二老 一家人 俩"
_PEOPLE = """孩子 小孩 宝宝 娃 婴儿 老人 老人家 老伴 老伴儿 爱人 对象 前任 亲戚 家长 朋友 同学 同事
    同桌 室友 舍友 队友 邻居 房东 租客 老板 领导 经理 主管 主任 总监 组长 队长 班长 校长 院长 店长 秘书
    助理 老师 教授 导师 教练 学生 师傅 徒弟 医生 大夫 护士 病人 患者 律师 法官 警察 保安 司机 会计 客户
    顾客 客人 乘客 用户 业主 卖家 买家 骑手 导演 演员 歌手 作者 作家 记者 主播 博主 网友 粉丝 搭档 家伙
    对方 中介 导游 厨师 实习生 员工 工人 专家"""
# These are nouns whatever the tagger says.
PERSON_WORDS = frozenset(f"{_MEN} {_WOMEN} {_COUPLES} {_PEOPLE}".split()) - {"俩", "对象"}
GENDERS = by_word({MALE: _MEN, FEMALE: _WOMEN})
COUPLES = tuple(_COUPLES.split())
# One has a single one of these.
UNIQUE = words_in(
    """爸 妈 爹 父亲 母亲 老公 老婆 丈夫 妻子 爱人 老伴 爷爷 奶奶 外公 外婆 姥姥 姥爷 婆婆 公公"""
)

NOUNS = {
    PERSON: f"""{_MEN} {_WOMEN} {_COUPLES} {_PEOPLE} 人 员 师 者 友 客 民 孩 女 男 妇 婆 汉 士 官 徒 童
        医 鬼 佬 二胎 观众 家属 球迷 书记 原告 被告 发小 老大 女主 男主 主角 猎头 销售 胖子 贩子 宿管
        部长 局长 科长 市长 村长 厂长 船长 会长 社长 所长 董事长 车主 店主 楼主 群主 失主 摊主 雇主
        选手 新手 助手 对手 高手 水手 电工 木工 护工 小工 钟点工 考生 新生 研究生 画家 科学家 商家 住户
        商 宾 代表 顾问 冠军 明星 偶像""",
    ANIMAL: """猫 狗 犬 鸟 兔 兔子 鼠 龟 马 牛 羊 猪 鸡 鸭 鹅 鱼 虾 蟹 虫 虫子 蛇 猴子 鹦鹉 宠物 动物
        蚊子 蟑螂""",
    ORGANIZATION: """公司 单位 部门 团队 队 组 班 局 部 科 社 政府 物业 警方 男方 女方 厂商 媒体 楼上
        楼下 隔壁 外包 甲方 乙方 官方 厂家 平台 协会 乐队 客服 售后 财务 人事 供应商 开发商 运营商 委会
        家""",
    PLACE: """地方 国 省 市 县 区 镇 村 城 街 路 巷 桥 站 机场 港 园 广场 场 山 河 湖 海边 岛 楼 房
        房子 屋 室 厅 房间 厨房 卫生间 厕所 阳台 门口 宿舍 景点 老家 仓库 车库 寺 宫""",
    TIME: "时候 时间 今天 明天 昨天 天 年 月 周 星期 小时 分钟 上午 下午 晚上 早上 周末 点钟",
    VEHICLE: "车 车子 船 飞机 地铁 高铁 航班 公交",
    FOOD: """饭 菜 汤 肉 蛋 面条 面包 饼 糕 粥 饺子 包子 水果 苹果 瓜 桃 茶 酒 咖啡 牛奶 酸奶 药 零食
        外卖 火锅 饮料""",
    THING: """东西 票 书 信 纸 卡 证 单 表 机 器 电脑 电视 冰箱 空调 灯 门 窗 锁 钥匙 箱 箱子 盒 盒子
        包 袋 包裹 快递 杯 杯子 瓶 碗 锅 刀 桌子 椅子 沙发 柜 柜子 衣 衣服 裤 裤子 裙 裙子 鞋 帽子 被子
        伞 钱 照片 文件 合同 报告 礼物 玩具 屏 屏幕 电池 线 树 手 脚 腿 腰 眼睛 牙 头发 脸""",
    ABSTRACT: """事 事情 事儿 问题 办法 方法 想法 意思 意见 原因 情况 机会 关系 感觉 经验 计划 方案
        工作 生活 会议 活动 比赛 考试 课 病 话 消息 性 率 度 费 价 价格 脾气 态度 成绩 结果""",
}
# Places that are spoken of as 他们.
INSTITUTIONS = words_in("店 馆 院 校 厂 所 银行 大学 中学 小学 幼儿园 超市 餐厅 食堂 中心")
SURNAMES = (
    "王李张刘陈杨黄赵吴周徐孙马朱胡郭何林罗高郑梁谢宋唐许韩邓冯曹彭曾肖田董潘袁蔡蒋余于杜叶程魏苏吕丁任卢"
    "姚沈钟姜崔谭陆范汪廖石金韦贾夏付方邹熊白孟秦邱侯江尹薛闫段雷龙黎史陶贺毛郝顾龚邵万覃武钱戴严欧莫孔向"
    "常汤康易乔赖文施洪辛柯庄温聂鲍柳齐鲁葛伍尤殷毕章岳俞倪关兰焦曲涂甘翟祝苗凌霍裴纪童舒"
)
# Characters that mostly spell the sounds of foreign names.
TRANSCRIBED = (
    "阿埃艾爱安奥巴拜班邦保贝本比彼伯波布查达戴丹德迪蒂丁杜顿多恩尔法菲芬佛弗夫福盖格戈哈汉赫华霍基吉加杰"
    "金卡凯坎康柯科克肯库拉莱兰朗劳勒雷蕾里理丽利莉林琳卢鲁露伦罗洛马玛迈麦曼梅蒙米摩莫姆穆娜纳奈南妮尼纽"
    "诺欧帕潘佩皮普奇琪乔琼切瑞萨塞赛桑瑟森沙莎什史斯丝苏索塔泰坦汤特提汀托瓦威维韦温沃西希谢辛逊雅亚娅耶"
    "伊因尤约泽扎詹朱兹佐"
)
# Characters of women's names, Chinese and transcribed.
FEMININE = frozenset("娜妮莉丽娅婷芳娟玲琳雯婧倩薇颖莹蕾萍燕梅媛妍姗珊莎黛娴婉瑶琪菲")
CLASSIFIERS = frozenset("个位名只条件台张本家根款辆套双份种杯盘封颗间把盆箱瓶")
PLACE_MARKERS = words_in("在 去 到 来 回 从 往")
# As whole words, they hold a pronoun's character and no pronoun.
NOT_PRONOUNS = words_in("他人 他乡 利他 排他 维他命 他杀 马耳他 犹他 自我 忘我 我国 你好 您好")

PREDICATES = (
    (
        Role.SUBJECT,
        AGENTS,
        "觉得 认为 以为 知道 打算 答应 同意 希望 喜欢 生气 高兴 结婚 退休 上班 下班 出差 请假",
    ),
    (Role.SUBJECT, GOODS | {PLACE}, "坏 碎 漏水 没电 发货"),
    (Role.SUBJECT, frozenset({FOOD, ANIMAL, ORGANIZATION}), "好吃 难吃 好喝"),
    (Role.OBJECT, AGENTS, "告诉 通知 联系 邀请 劝 嫁 娶 感谢"),
    (Role.OBJECT, PHYSICAL - {PERSON}, "买 卖 修 租"),
    (Role.OBJECT, MOVABLE, "寄 搬 拿 扔 派"),
    (Role.OBJECT, frozenset({FOOD, ANIMAL}), "吃 喝 煮 炒"),
    (Role.OBJECT, frozenset({THING}), "穿 戴"),
)
