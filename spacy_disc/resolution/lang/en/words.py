"""English word lists."""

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

_MEN = """man boy guy gentleman father dad daddy papa son brother husband boyfriend uncle nephew
    grandfather grandpa granddad grandson stepfather stepdad king prince lord sir mr mister groom
    widower priest monk pope dude fellow lad bloke waiter chairman policeman fireman salesman
    businessman spokesman emperor"""
_WOMEN = """woman girl lady mother mom mum mommy mama daughter sister wife girlfriend aunt auntie niece
    grandmother grandma granny granddaughter stepmother stepmom queen princess madam mrs ms miss bride
    widow nun gal waitress actress hostess landlady chairwoman policewoman spokeswoman empress"""
GENDERS = by_word({MALE: _MEN, FEMALE: _WOMEN})
FIRST_NAMES = by_word(
    {
        MALE: """aaron adam ahmed alan albert ali andrew andy anthony arthur barry ben benjamin bill
            billy bob bobby brad brandon brian bruce carl carlos charles charlie craig dan daniel danny
            dave david dennis derek don donald doug douglas ed eddie edward eric ethan frank fred gary
            george greg harry henry howard ian jack jacob jake james jason jeff jeffrey jeremy jerry
            jesus jim jimmy joe joey john johnny jon jonathan jose joseph josh joshua juan justin keith
            ken kenneth kevin kyle larry leo leonard liam louis luis luke marcus mark martin matt
            matthew max michael mike mohammed muhammad nathan neil nicholas nick noah oliver omar
            patrick paul pete peter phil philip raj ralph ray richard rick rob robert roger ron ronald
            ross roy russell ryan samuel scott sean simon stephen steve steven stuart ted thomas tim
            timothy todd tom tommy tony travis tyler victor vincent walter wayne will william zach""",
        FEMALE: """abigail alice alison amanda amber amy angela ann anna anne annie ashley barbara
            becky beth betty brenda carol caroline catherine charlotte chloe christina christine cindy
            claire cynthia deborah debbie diana diane donna dorothy eleanor elizabeth ellen emily emma
            erin eva fatima fiona gloria grace hannah heather helen holly irene isabel jane janet jen
            jennifer jenny jessica jill joan joyce judith judy julia julie karen kate katherine kathy
            katie kimberly laura lauren lily linda lisa liz lucy maggie margaret maria marie martha
            mary megan melissa michelle molly monica nancy natalie nicole nina olivia pam pamela
            patricia paula penny rachel rebecca rita rose ruth sally samantha sandra sara sarah sharon
            sophia sophie stephanie sue susan teresa tina vanessa victoria wendy zoe""",
    }
)
NOUNS = {
    PERSON: f"""{_MEN} {_WOMEN} person people human adult child children kid baby toddler infant
        teenager teen parent grandparent sibling cousin twin spouse partner relative friend buddy pal
        neighbor neighbour roommate classmate colleague coworker boss manager director leader president
        chief captain chair owner founder employee employer worker assistant secretary intern clerk
        officer official agent cop detective guard soldier veteran general minister senator governor
        mayor politician candidate citizen resident immigrant judge justice lawyer attorney counsel
        prosecutor defendant plaintiff petitioner respondent appellant witness victim suspect prisoner
        juror doctor dr nurse surgeon vet paramedic medic patient teacher professor tutor coach
        instructor student pupil graduate scholar researcher engineer designer developer programmer
        architect expert analyst author writer editor reporter poet actor singer dancer painter
        composer producer photographer player athlete fan member customer client user buyer seller
        guest visitor passenger driver pilot farmer chef cook baker plumber builder cleaner mechanic
        landlord tenant host speaker reader viewer listener follower stranger folk volunteer hero enemy
        idiot god someone somebody anyone anybody everyone everybody nobody individual character
        supervisor men women bitch bastard jerk fool genius nerd freshman sophomore senior junior
        principal dean therapist comedian comic critic philosopher reformer preacher pastor
        bishop rabbi imam saint prophet witch wizard villain thief killer murderer criminal contractor
        carpenter barber butcher cashier barista bartender server dentist accountant banker consultant
        executive ceo entrepreneur investor advocate solicitor barrister ambassador diplomat chancellor
        commander colonel sergeant lieutenant sheriff deputy inspector rider runner swimmer wrestler
        fighter performer rapper drummer filmmaker blogger youtuber streamer gamer tourist traveler
        mentor nanny babysitter teammate mate fiance fiancee ex grandchild grandkid
        newborn orphan borrower lender applicant participant recipient voter consumer""",
    ANIMAL: """animal pet dog puppy cat kitten horse cow pig sheep goat bird duck rabbit mouse rat bear
        lion tiger wolf fox deer monkey elephant snake frog insect ant bee spider whale shark creature
        kitty pony lamb calf bull hen goose parrot owl hamster turtle lizard squirrel dolphin dragon""",
    ORGANIZATION: """company firm business corporation organization organisation agency government
        council committee board department ministry administration congress parliament party union army
        military police team crew band group club family couple staff class audience crowd jury
        community public industry press media institution foundation association management generation
        population""",
    PLACE: """place area region country state county city town village neighborhood neighbourhood
        street road avenue bridge highway airport station port park garden yard farm field forest beach
        island mountain hill lake river house home apartment building room kitchen bedroom bathroom
        garage basement hall gym stadium marketplace mall downtown site location spot corner campus
        world america usa u.s. england britain scotland ireland france germany italy spain greece
        poland russia ukraine turkey israel egypt iran iraq india pakistan china japan korea canada mexico
        brazil australia europe asia africa california texas florida london paris states""",
    TIME: """time moment second minute hour day night morning afternoon evening week weekend month year
        decade century today tomorrow yesterday tonight monday tuesday wednesday thursday friday
        saturday sunday summer winter spring autumn while january february march july september
        october november december christmas""",
    VEHICLE: "vehicle car truck van bus taxi cab train plane helicopter boat ship bike bicycle ambulance",
    FOOD: """food meal breakfast lunch dinner snack bread cake cookie pie pizza sandwich burger pasta
        rice soup salad meat beef chicken fish egg cheese butter fruit apple banana orange vegetable
        potato tomato sauce sugar chocolate candy dough drink water milk juice coffee tea beer wine
        pill medicine""",
    THING: """book letter note paper card ticket map picture photo phone computer laptop camera screen
        machine device printer tool key box bag package parcel bottle cup glass plate bowl knife table
        desk bed door window wall floor shirt dress coat jacket shoe hat ring watch toy ball gift money
        stone rock tree flower hair hand head face eye leg arm foot""",
    ABSTRACT: """idea thought opinion belief fact reason way question answer problem issue chance sense
        kind sort type example experience situation decision plan effort attack accident disability
        meeting conversation discussion life love fun trouble difference point purpose result effect
        process policy law rule right argument interest attention work job research education history
        future""",
}
# Places that are spoken of as "they".
INSTITUTIONS = words_in(
    """school college university hospital clinic church court bank store shop restaurant cafe bar hotel
    office library museum factory"""
)
PERSON_ENDINGS = ("ist", "ician", "arian", "man", "woman", "person", "keeper", "maker", "grapher")
# Such a noun may name a person, as "trimmer" does, or may not, as "computer" does not.
AGENT_ENDINGS = ("er", "or", "ant", "ent", "ee", "an", "ess", "ie", "ic", "ive", "al", "eur", "mate", "ista")
PLURAL_QUANTIFIERS = words_in("many several few both these those")
INDEFINITE_PRONOUNS = words_in(
    """someone somebody anyone anybody everyone everybody nobody something anything everything one
    another others"""
)
INDEFINITE_ARTICLES = words_in("a an another some any no one other each every")
# "A lot of people" is the people.
QUANTITIES = words_in("lot lots bunch couple ton tons kind sort type number plenty bit pair rest")
# Nouns that mostly frame what is said, as in "the point is" or "in a way".
SHELLS = words_in(
    """thing things stuff way fact point reason sense kind sort lot bit course example instance case
    matter term part end rest anything everything nothing claim"""
)
# Subjects that only announce a clause, as in "the problem is that ...".
FRAMES = (*SHELLS, *words_in("problem question answer idea truth trouble issue theory difference news"))
# Their nouns bring in nothing to refer to.
_SET_PHRASES = """in fact, for example, for instance, for one, of course, in terms, by the way, in a way, in
    a sense, in general, in particular, in order, in case, in that case, in any case, in addition, in turn,
    in other words, in front, in place, in mind, in the end, in the first place, in the beginning, at all,
    at least, at first, at this point, at that point, at some point, on the other hand, on the one hand, on
    top, on purpose, on average, into account, as a result, as a matter, of fact, for sure, for some reason,
    for a living, to some extent, with respect, in regard, in relation, in light, each other, one another, a
    bit, a little bit, my god, my gosh"""
SET_PHRASES = frozenset(" ".join(phrase.split()) for phrase in _SET_PHRASES.split(","))
TYPES_OF_NAMES = by_word(
    {
        PERSON: "PERSON PER",
        ORGANIZATION: "ORG NORP",
        PLACE: "GPE LOC FAC",
        TIME: "DATE TIME",
        THING: "PRODUCT WORK_OF_ART",
        ABSTRACT: "EVENT LAW LANGUAGE",
    }
)

PREDICATES = (
    (
        Role.SUBJECT,
        AGENTS,
        """think believe know want wish hope decide agree ask complain laugh cry smile talk speak
        listen learn remember forget understand realize love hate eat drink sleep marry buy pay hire
        vote argue angry happy sad hungry tired married afraid""",
    ),
    (Role.SUBJECT, PHYSICAL, "locate situate"),
    (Role.SUBJECT, GOODS, "broken"),
    (Role.SUBJECT, MOVABLE, "heavy"),
    (Role.SUBJECT, PHYSICAL - {PERSON}, "expensive cheap"),
    (Role.SUBJECT, frozenset({FOOD}), "delicious tasty taste"),
    (Role.OBJECT, AGENTS, "invite hire marry thank persuade convince arrest interview"),
    (Role.OBJECT, PHYSICAL, "locate visit touch clean wash paint buy sell rent"),
    (Role.OBJECT, MOVABLE, "send dispatch carry lift throw drop grab pack load ship deliver borrow lend"),
    (Role.OBJECT, frozenset({FOOD, ANIMAL}), "eat drink cook bake boil fry swallow"),
    (Role.OBJECT, frozenset({VEHICLE, PERSON, ANIMAL}), "drive park ride"),
    (Role.OBJECT, frozenset({THING}), "wear"),
)

# What "they" do with these is mostly done by people, though a sign says things too.
DEEDS = words_in(
    """say tell claim state declare call try figure find teach train show give pay put use let like need plan
    announce offer charge build write read send ask want know think decide agree argue"""
)
# What follows "at" after these is no place.
AIMING = words_in("look stare glance smile laugh yell shout scream wave point aim mad angry")
WEATHER = words_in(
    """rain snow hail drizzle pour sunny cloudy windy rainy foggy o'clock noon midnight time"""
)
RAISING = words_in("seem appear happen turn look sound feel")
# With a clause after them, "it" only holds that clause's place.
EXTRAPOSING = words_in("take matter help hurt occur strike surprise bother depend cost pay")
