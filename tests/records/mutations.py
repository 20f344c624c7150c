"""Every way to change one value in a record's file, each as its kind and a function that gives the new bytes."""

import json
import re
from functools import partial
from xml.etree import ElementTree

# What the replay works out by itself, by Tenhou's numbers and names.
FLAGS = {1: "立直", 2: "一発", 3: "槍槓", 4: "嶺上開花", 5: "海底摸月", 6: "河底撈魚", 21: "両立直"}
DORA = (52, 53, 54)


def mutations(data):
    text = data.decode("utf-8-sig").replace("https://tenhou.net/6/#json=", "")
    if text.lstrip().startswith("<"):
        return _xml(ElementTree.fromstring(data))
    try:
        documents = [json.loads(text)]
    except ValueError:
        documents = [json.loads(line) for line in text.splitlines() if line.strip()]
    changes = _mjai(documents) if "type" in documents[0] else _tenhou_json(documents)
    return ((kind, partial(_changed_json, documents, *change)) for kind, *change in changes)


def _xml(root):
    def changed(element, key, value):
        kept = element.get(key)
        element.set(key, ",".join(map(str, value)))
        data = ElementTree.tostring(root)
        element.set(key, kept)
        return data

    def numbers(element, key):
        return [float(n) if "." in n else int(n) for n in element.get(key).split(",")]

    def added(element, key, at, more):
        value = numbers(element, key)
        value[at] += more
        return partial(changed, element, key, value)

    def without(element):
        at = list(root).index(element)
        root.remove(element)
        data = ElementTree.tostring(root)
        root.insert(at, element)
        return data

    players = 4 if root.find("INIT").get("hai3") else 3
    for element in root:
        if element.tag == "INIT":
            yield "honba", added(element, "seed", 1, 1)
            yield "sticks", added(element, "seed", 2, 1)
        if element.tag == "REACH" and element.get("step") == "2":
            yield "deposit", partial(without, element)
        if element.tag in ("AGARI", "RYUUKYOKU"):
            yield "honba", added(element, "ba", 0, 1)
            for who in range(players):
                yield "payment", added(element, "sc", 2 * who + 1, (1, -10)[who % 2])
        if element.tag == "AGARI":
            yield "fu", added(element, "ten", 0, 10)
            yield "points", added(element, "ten", 1, 100)
            listed = numbers(element, "yaku") if "yaku" in element.attrib else []
            for at in range(0, len(listed), 2):
                yield "dora" if listed[at] in DORA else "han", added(element, "yaku", at + 1, 1)
                if listed[at + 1]:
                    yield "yaku", added(element, "yaku", at, -1 if listed[at] else 1)
                    kind = "flag" if listed[at] in FLAGS else "yaku"
                    yield kind, partial(changed, element, "yaku", listed[:at] + listed[at + 2 :])
            for flag in FLAGS if listed else ():
                yield "flag", partial(changed, element, "yaku", [*listed, flag, 1])
            if "yakuman" in element.attrib:
                yield "yakuman", added(element, "yakuman", 0, 1)
        for who in range(players) if "owari" in element.attrib else ():
            yield "final score", added(element, "owari", 2 * who, 1)
            yield "result", added(element, "owari", 2 * who + 1, 1)


def _changed_json(documents, holder, key, value):
    kept, holder[key] = holder[key], value
    data = "\n".join(map(json.dumps, documents)).encode()
    holder[key] = kept
    return data


def _more(text, pattern, more):
    return re.sub(pattern, lambda match: str(int(match[0]) + more), text, count=1)


def _tenhou_json(documents):
    hands = [hand for document in documents for hand in document["log"]]
    for hand in hands:
        result, seats = hand[-1], range(4 if hand[13] else 3)
        won = result[0] in ("和了", "Agari")
        if won or len(hands) > 1:  # nothing in a lone drawn hand depends on its honba
            yield "honba", hand[0], 1, hand[0][1] + 1
        for changes in result[1::2]:
            for who in seats:
                yield "payment", changes, who, changes[who] + (100, -1000)[who % 2]
        for at in range(2, len(result), 2):
            win = result[at]
            for kind, pattern, more in (
                ("fu", r"\d+(?=符)", 10),
                ("han", r"\d+(?=飜)", 1),
                ("points", r"\d+00", 100),
            ):
                if re.search(pattern, win[3]):
                    yield kind, win, 3, _more(win[3], pattern, more)
            for place, yaku in enumerate(win[4:], 4):
                if "役満" not in yaku:
                    yield "dora" if "ドラ" in yaku else "han", win, place, _more(yaku, r"(?<=\()\d+", 1)
                if "(0" not in yaku:
                    yield "yaku", win, place, ("白" if "平和" in yaku else "平和") + yaku[yaku.index("(") :]
                    yield "yaku", result, at, win[:place] + win[place + 1 :]
            for flag in FLAGS.values():
                yield "flag", result, at, [*win, f"{flag}(1飜)"]
            discards = hand[6 + 3 * win[0]]
            for place, discard in enumerate(discards):
                if str(discard).startswith("r"):
                    yield "riichi", discards, place, int(discard[1:])
    final = documents[-1].get("sc")
    for who in seats if final else ():
        yield "final score", final, 2 * who, final[2 * who] + 100
        yield "result", final, 2 * who + 1, final[2 * who + 1] + 1


def _mjai(events):
    for at, event in enumerate(events):
        if event["type"] == "start_kyoku":
            yield "honba", event, "honba", event["honba"] + 1
        if event["type"] == "reach":
            unsaid = [{"type": "none"} if "reach" in each["type"] else each for each in events[at : at + 3]]
            yield "riichi", events, slice(at, at + 3), unsaid
        if event["type"] in ("hora", "ryukyoku"):
            for key in ("deltas", "scores"):
                for who, change in enumerate(event.get(key, ())):
                    yield "payment", event[key], who, change + (100, -1000)[who % 2]
        if "fan" in event:
            for more in (10, 2, -2):
                yield "fu", event, "fu", event["fu"] + more
            yield "han", event, "fan", event["fan"] + 1
        if "yakus" in event:
            yield "points", event, "hora_points", event["hora_points"] + 100
            yield "flag", event, "yakus", [*event["yakus"], ["haiteiraoyue", 1]]
            for yaku in event["yakus"]:
                yield "dora" if "dora" in yaku[0] else "han", yaku, 1, yaku[1] + 1
                yield "yaku", yaku, 0, "toitoiho"
        if event["type"] == "end_game" and "scores" in event:
            yield "final score", event["scores"], 0, event["scores"][0] + 100
