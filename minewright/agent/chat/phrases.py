"""The common orders and questions, as patterns for plain words. Each must match a whole line.

A group called `it` is what the line is about.
"""

import re
from typing import Literal

Company = Literal[
    "come", "follow", "stay", "guard", "home", "name_place", "go_to_place", "give", "take", "put_in_chest"
]
Work = Literal["goal", "stop", "go_on", "correction", "forget"]
Question = Literal[
    "ask_inventory",
    "ask_doing",
    "ask_where",
    "ask_learned",
    "ask_cost_of_goal",
    "ask_spent",
    "ask_health",
    "ask_help",
]
Kind = Literal[Company, Work, Question, "smalltalk"]

IT = "(?P<it>.+?)"
NAME = r"(?P<it>\w+(?: \w+){0,3}?)"
GO = r"(?:lets )?(?:go|head|walk|run|get|return|travel|move|come|make your way)(?: on)?(?: back| over| down| up| off)?"
HOME = "(?:(?:the|our|my|your) )?(?:home|base|house|home base)"
SPOT = "(?:place|spot|location|area|position|point)"
HERE = rf"(?:(?:this|that|my|the current)(?: {SPOT})?(?: here)?|here|where (?:i am|we are)(?: standing)?)"
CHEST = r"(?:(?:that|this|the|a|my|your|our) )?(?:nearest )?(?:chest|barrel|box|storage)(?: (?:over |right )?t?here)?"
PUT = "(?:put|store|stash|dump|deposit|stick|throw|drop|place|leave|chuck|toss|unload|empty|shove|stow|move)"
HAND = "(?:give|bring|hand|pass|toss|throw|drop|chuck|lend|send)"
THESE = r"(?:this|these|that|those|it|them)"
THING = (
    r"(?: (?!(?:to|from|out|off|down|back|away|in|into|on|and|way|path|easy|slow|as|over|home)\b)\w+){0,3}"
)
TELL = "(?:(?:tell|show|remind) me |(?:do )?you (?:know|remember) |any idea |i wonder |let me know )?"
HOLD = "(?:have|got|have got|carry|carrying|hold|holding)"
ON_YOU = "(?: (?:on you|with you|left|there|so far|in (?:your |the )?(?:inventory|bag|pockets?|hands?)))*"
STUFF = "(?:items|stuff|things|loot|resources|materials)"
MAKE = "(?:make|craft|get|build|mine|obtain|smelt|find)"
SO_FAR = "(?: (?:so far|today|yet|lately|in total|total|this (?:run|session)|on (?:this|tokens|the api|api calls)))*"
MONSTERS = "(?:mobs?|monsters?|zombies?|skeletons?|creepers?|spiders?)"

GREETING = (
    r"(?:hi+|hello+|he+y+a?|hiya|howdy|yo+|sup|wass?up|greetings|ello|(?:good )?(?:morning|evening|afternoon))"
    r"(?: there)?|what is (?:up|good)|(?:are )?you (?:there|awake)|i am back|nice to (?:meet|see) you|bot"
)
THANKS = r"(?:many )?(?:thanks|thank you)(?: (?:a lot|a bunch|so much|very much|for .*))?|appreciate it"
PRAISE = (
    r"(?:good|great|nice|awesome|amazing) (?:job|work|one|bot|boy|stuff)|(?:good|great|nice) (?:job|work) (?:on|with) .*|well done|gj|gg|(?:i )?love you|not bad"
    r"|you rock|(?:(?:you are|your) (?:the best|(?:so )?(?:great|awesome|amazing|cool|smart)|an? (?:legend|lifesaver|star)))"
)
FAREWELL = r"(?:good ?)?bye+|night|(?:brb|afk|gtg) \w+|cya|see you(?: later| soon| tomorrow| around)?|good ?night|gn|gtg|g2g|brb|afk|later"
ASIDE = (
    r"ok|cool|nice|great|perfect|awesome|sweet|lol|lmao|(?:ha)+h?|hehe|xd|wow|oops|sorry(?: about that)?|my bad|alright|got it"
    r"|no (?:problem|worries|thanks|way)|np|dont worry(?: about it)?|yes|yeah|yep|sure|i see"
)
WHO = "who are you|what is your name|what are you|are you (?:a bot|a robot|an ai|real|human)"
SMALLTALK = {
    "greeting": GREETING,
    "thanks": THANKS,
    "praise": PRAISE,
    "farewell": FAREWELL,
    "who": WHO,
    "aside": ASIDE,
}

PHRASES: dict[Kind, list[str]] = {
    "ask_help": [
        rf"{TELL}what (?:else |all |(?:kinds? of |sorts? of )?(?:things|stuff) )?(?:can you|you can) (?:even )?do|help|what are you (?:good|able) (?:for|at|to do)",
        r"(?:(?:list|show)(?: me)? |what are )?(?:your |the |all )?(?:commands|orders|options)(?: list)?",
        r"(?:what|which) (?:commands|orders) .*|what (?:can|do|should) i (?:say|ask|tell)(?: to)?(?: you)?(?: to do)?",
        r"how (?:do|can) i (?:use|control|command|talk to) you|how (?:do you|does this) work|what do you (?:do|understand)",
        r"how can you help(?: me)?|what can you help(?: me)? with|what are you capable of",
    ],
    "ask_spent": [
        rf"{TELL}(?:how much|what)(?: money| cash| budget)? (?:(?:have|did|do|are) )?(?:you|we|i)(?: have)? "
        rf"(?:spent|spend|spending|cost|costing|used|use|burn|burned)(?: me| us)?{SO_FAR}",
        r"how many (?:tokens|(?:api |model )?calls|dollars|credits)\b.*",
        rf"(?:how much|what) (?:is|has|did) (?:all )?(?:this|it|that)(?: run| session| all)? cost(?:ing)?(?: me| us)?{SO_FAR}",
        rf"(?:what is |how is )?(?:the |your |my )?(?:token |api |total )?(?:bill|cost|usage|spending|spend|budget){SO_FAR}",
        rf"(?:tokens|money) (?:used|spent){SO_FAR}|(?:how expensive are you|are you expensive)|how much (?:budget|money) (?:is|do you have) left",
    ],
    "ask_health": [
        r"how are you(?: doing| feeling| holding up| today)?|how (?:do )?you (?:feel|feeling|doing|holding up)",
        r"everything (?:ok|alright)|(?:are )?you (?:doing |feeling |still )?(?:ok|alright|all right|good|fine|hurt|hungry|injured|alive|dying|starving"
        r"|healthy|low(?: on (?:health|food))?)(?: there| over there)?",
        rf"{TELL}(?:(?:what|how) (?:is|are) )?(?:your )?(?:health|hunger|food (?:level|bar))"
        r"(?: and (?:hunger|food))?(?: at| like| level| looking| check)?",
        r"how (?:much|many) (?:health|life|hunger)\b.*|how (?:hungry|hurt|healthy) are you",
        r"(?:do you|you) need (?:any |some )?(?:food|healing|to eat)|did you (?:die|get hurt|take damage)",
    ],
    "ask_doing": [
        rf"{TELL}what (?:(?:the \w+|on earth) )?(?:are you|you are|you) (?:even |currently )?"
        r"(?:doing|up to|working on|making|building|mining|trying to (?:do|make|get)|looking for)(?: (?:over |down |up )?there| and why)?",
        r"why (?:are you|did you|you) (?:\w+ing|stop|do that|(?:over |down |up )?t?here)\b.*|why|what for|what is (?:going on|happening|next|taking so long)",
        r"(?:what is )?(?:your |the )?(?:current )?(?:goal|task|job|plan|status|progress)(?: report| update)?",
        r"(?:are )?you (?:almost |nearly )?(?:busy|done|finished|stuck|working)(?: yet)?|done yet",
        r"how is (?:it|the \w+) (?:going|coming)(?: along)?(?: with .*)?|how far along are you|where are you (?:going|headed|off to)",
        r"when will you (?:be done|finish)|how much longer|how long (?:un)?till? (?:you are|your) (?:done|finished)",
    ],
    "ask_learned": [
        rf"{TELL}what(?: new)?(?: skills| things| stuff)? (?:(?:have|did) )?you(?: have)? learn(?:ed)?(?: how)?(?: to do)?{SO_FAR}",
        rf"(?:(?:have|did) )?(?:you )?learn(?:ed)? (?:anything|something|any(?: new)? skills)(?: new)?{SO_FAR}",
        rf"(?:what|which|how many) (?:new )?(?:skills|tricks)\b.*|what do you know(?: how to do)?{SO_FAR}",
        r"(?:(?:list|show|tell)(?: me)? |what are )?(?:your |any new )?skills",
    ],
    "ask_cost_of_goal": [
        rf"{TELL}(?:what|how (?:much|many|long|hard))(?: \w+)? (?:(?:would|will|does|do|is) )?(?:it|you|i|we)(?: would)? "
        rf"(?:take|need|cost|be)(?: you)? (?:to {MAKE}|for) {IT}",
        rf"(?:what|how (?:much|many|long)(?: \w+)?) (?:would|will|does|do) {IT} (?:take|need|cost|require)(?: you)?(?: to {MAKE})?",
        rf"what(?: \w+)? (?:is|are) (?:needed|required) (?:to {MAKE}|for) {IT}|how (?:long|hard is it) (?:to {MAKE}|for) {IT}",
        rf"how (?:do|would|can) (?:you|i|we) {MAKE} {IT}|how to {MAKE} {IT}|what goes into {IT}",
        rf"(?:what is )?(?:the )?(?:recipe|plan|cost|materials|steps) (?:for|of|to {MAKE}) {IT}",
        rf"how (?:much|many) \w+ for {IT}",
    ],
    "ask_where": [
        rf"{TELL}where (?:are you|you are|you|did you go)(?: at)?|(?:what (?:is|are) |(?:send|give|tell) me )?(?:your )?"
        r"(?:coordinates|position|location|pos)",
        rf"{TELL}where (?:is|are|was|were) {IT}(?: at)?|{TELL}where {IT} (?:is|are|was|at)",
        rf"{TELL}where (?:did|do|can|could|have) (?:you|i|we) (?:put|leave|left|find|found|see|seen|keep|store|get|build) {IT}",
        rf"{TELL}where (?:to find|you (?:put|left|saw|found)) {IT}|where (?P<it>am i)|where did you (?P<it>die)",
        rf"(?:have you |did you |you )?(?:seen|see|found) any {IT}(?: yet| around| nearby)?|did you find {IT}(?: yet)?",
        rf"(?:is there |are there )?any {IT} (?:nearby|around|near here|around here|close by)",
        rf"how far(?: away)? (?:is|to|are you from) {IT}|which (?:way is|chest has) {IT}",
        rf"what is in (?P<it>{CHEST}|(?:the|your) chests)|what (?P<it>places) do you (?:know|remember)",
    ],
    "ask_inventory": [
        rf"{TELL}what(?: {STUFF}| all| else)? (?:(?:do|have|are) )?you(?: are)? {HOLD}{ON_YOU}",
        rf"(?:{TELL}what is (?:in )?|(?:show|list|check|tell|open)(?: me)? |let me see )?(?:your )?(?:inventory|bag|pockets|backpack)",
        rf"(?:show|list)(?: me)? your {STUFF}|(?:do you |you )?{HOLD} anything(?: good| useful)?{ON_YOU}",
        rf"{TELL}(?:how (?:many|much)|what|which) {IT} (?:(?:do|have|are|did) )?(?:you|we)(?: are)? (?:{HOLD}|get){ON_YOU}",
        rf"(?:(?:do|have|are) (?:you|we)|you)(?: still)? {HOLD}(?: any| some| enough)? {IT}{ON_YOU}",
        rf"(?:got|have) any {IT}{ON_YOU}|got an? {IT}{ON_YOU}|how (?:many|much) (?P<it>\w+(?: \w+)??){ON_YOU}|any {IT} (?:on you|left)",
    ],
    "home": [rf"(?:{GO}|back)(?: to)? {HOME}|home|rtb|(?:take|lead) me home"],
    "come": [
        r"(?:come|get|walk|run|move|head|make your way)(?: on)?(?: back| over| right| up| down| in| out)* (?:here|to me|this way|to where i am(?: standing)?"
        r"|to my (?:position|location|spot))(?: to me)?|come(?: back| over| closer| on over)?",
        r"(?:over|right) here|here(?: boy)?|to me|(?:come )?(?:and )?find me|come (?:see|meet) me|i need you(?: over)? here",
        r"get your \w+ (?:over |back )?here|come (?:and )?(?:look at|see) this|return to me|come (?:and )?help(?: me)?|coming(?: over)? here|(?:tp|teleport) (?:to me|here)",
    ],
    "follow": [
        r"(?:come (?:and )?|start |keep )?follow(?:ing)?(?: me| along| my lead)?(?: around| closely| everywhere)?",
        r"(?:come|walk|stay|stick|tag|keep up|come along)(?: close)? (?:with|behind|near|by|next to|close to) me",
        r"(?:come|tag) along|(?:stay|stick|keep) close|keep up|on me|come with|this way|lets go(?: follow me)?|with me|follow me (?:to|into) (?:\w+ ?){1,3}",
    ],
    "stay": [
        r"(?:stay|wait|stand|remain|sit|hang out|chill|hold)(?: up| right| over)? (?:(?P<it>here)|there|where you are)"
        r"(?: (?:un)?till? (?:\w+ ?){1,4}| (?:and )?dont move| i(?: wi)?ll be (?:right )?back| brb)?",
        r"stay(?: put)?|sit(?: down| tight)?|hold (?:your |this |that )?position|wait for me(?: here)?",
        r"(?:dont|do not) (?:go anywhere|wander(?: off)?|move from (?:here|there|(?:this|that) spot))",
    ],
    "guard": [
        rf"(?:come (?:and )?)?(?:guard|protect|defend|cover|save|bodyguard|escort) (?:me|us)(?: (?:from|against|while) .*)?",
        r"guard|(?:watch|cover|have|get|got) my (?:back|six)|keep me (?:safe|alive)(?: (?:from|while) .*)?|watch over me",
        rf"(?:kill|fight|attack) (?:anything|whatever|any {MONSTERS}) that (?:attacks|hits|comes near|gets close to) me",
        rf"(?:dont|do not) let (?:\w+ ){{1,2}}(?:kill|hurt|get|near) me|fight for me|(?:watch|look) out for(?: {MONSTERS} for)? me",
        rf"(?:help )?(?:theres|there is|there are) (?:an? )?{MONSTERS} (?:on|after|attacking|chasing) me(?: help)?",
        rf"be my (?:body ?)?guard|(?:keep|get) (?:the |these |this |those |that )?{MONSTERS} (?:off|away from)(?: of)? me(?: while .*)?",
        rf"help(?: me)? (?:\w+ ){{0,3}}{MONSTERS}(?: (?:is |are )?(?:attacking|on|after|chasing) me)?",
    ],
    "name_place": [
        rf"(?:remember|save|mark|set|note|store|label|bookmark) {HERE} as {NAME}",
        rf"(?:lets |(?:we|i)(?: wi)?ll )?(?:call|name|label) {HERE} (?:as )?(?!{SPOT}$|an? ){NAME}",
        rf"(?:remember (?:that )?)?(?:this {SPOT}|here) is (?:now )?(?:called|named|the|our|my) {NAME}(?: from now on)?",
        rf"(?:remember (?:that )?)?this is (?:called|named|our) {NAME}(?: from now on)?",
        rf"this is (?:the|my) {NAME} remember (?:it|that)|remember (?:that )?this is (?:the|my) {NAME}|(?:remember|save|mark) {HERE} (?:it is|its|(?:and )?call it) {NAME}",
        rf"(?:(?:remember )?(?:this|here)(?: {SPOT})? is|make {HERE}) (?:now )?(?:your |our |my )?(?:new )?(?P<it>home)",
        rf"(?:set|add|make) a (?:waypoint|marker)(?: here)? (?:called|named) {NAME}",
        rf"set (?:your )?(?P<it>home)(?: here)?|(?:remember|save|mark) (?:this {SPOT}|here)",
        r"this is (?:the|my) (?P<it>(?:\w+ )?(?:farm|base|mine|house|camp|cave|village|portal|barn|dock|spawn))(?: remember it)?",
    ],
    "put_in_chest": [
        rf"(?:go )?{PUT}(?: away)?(?: {IT})??(?: away| back| off)? (?:in|into|inside|to) (?:{CHEST}|t?here)",
        rf"put {IT} away|(?:store|stash|deposit|stow) {IT}(?: t?here)?|(?:empty|unload) your (?:inventory|pockets)",
    ],
    "take": [
        rf"(?:here )?(?:take|grab|catch|hold(?: on ?to)?|have|keep|carry|pick up) (?:this|these){THING}",
        rf"(?!take that$)(?:here )?(?:take|catch|pick up) (?:(?:that|those|my){THING}|it|them)|here (?:take|have){THING}",
        rf"(?:here )?pick {THESE}{THING} up|(?:here )?catch|here you (?:go|are)|(?:this is|these are) for you",
        rf"(?:i )?(?:have|got|have got) (?:something|a \w+|some \w+) for you|here is{THING} for you",
        rf"i (?:just )?(?:dropped|threw)(?: you)? {IT} (?:for you|pick {THESE} up)",
        rf"(?:pick up|take|grab) (?:what|the \w+) i (?:just )?(?:dropped|threw)|here is {IT}",
    ],
    "give": [
        rf"(?:go (?:and )?)?{HAND} (?:me|us)(?: back| over)?(?: {IT})?|{HAND} {IT} (?:to me|(?:over )?here)|hand over {IT}",
        rf"(?:can|could|may) i (?:please )?(?:have|get|borrow) {IT}|let me (?:have|get) {IT}|spare(?: me)? {IT}",
        rf"(?:go )?(?:get|fetch|mine|make|craft|grab|chop) {IT} and (?:bring|give) (?:it|them) (?:to me|here|back)",
        r"(?:give|bring|pass) (?P<it>(?:\d+|an?|some|the) .+?)",
    ],
    "go_to_place": [
        rf"(?:{GO}|back) to(?:wards?)? {IT}|(?:meet me at|head for|(?:go )?wait (?:for me )?at|take me to|lead me to|visit) {IT}"
    ],
    "stop": [
        r"(?:dont|do not) follow me(?: any ?more)?|leave me alone|take a break|forget (?:about )?(?:it|that)|chill"
    ],
    "go_on": [
        r"(?:(?:get|go) )?back to (?:work|it|what you were doing)|(?:dont|do not) stop|as you were|proceed",
        r"keep (?:working|mining|digging|building|chopping|at it|it up)|(?:continue|resume|carry on|go on|finish)(?: with)? (?:what you were doing|working|mining|building)",
        r"do your (?:own )?thing",
    ],
}
FROM_A_PLAYER: dict[Kind, list[str]] = {
    "give": [
        rf"(?:go (?:and )?)?(?:get|fetch|grab|find|make|craft|mine|cook|chop) me {IT}|i (?:need|want|could use) {IT}",
        rf"(?:got|have you got|do you have) {IT} (?:for me|to spare|i can have)|drop {IT} for me|{IT}(?: to me)? please",
    ],
    "stay": [r"(?:dont|do not) move|(?:stand|stay) still"],
}
"""From a terminal, where there is nobody to hand a thing to or to wait for, these are goals and stops."""

WORDS = frozenset(
    re.findall(
        r"[a-z]{2,}",
        re.sub(
            r"\\[a-z]",
            " ",
            " ".join([*SMALLTALK.values(), *map(" ".join, [*PHRASES.values(), *FROM_A_PLAYER.values()])]),
        ),
    )
)


def _alternatives(pattern: str) -> list[re.Pattern[str]]:
    """Split at the outermost bars, since one pattern cannot have two groups of one name."""
    depth, parts = 0, [""]
    for sign in pattern:
        depth += (sign == "(") - (sign == ")")
        if sign == "|" and not depth:
            parts.append("")
        else:
            parts[-1] += sign
    return [re.compile(part) for part in parts]


PATTERNS, IN_GAME = (
    [(kind, it) for kind, patterns in table.items() for it in _alternatives("|".join(patterns))]
    for table in (PHRASES, FROM_A_PLAYER)
)
