"""Writes cells as each kind of blueprint file, after the formats' own descriptions."""

import gzip
from io import BytesIO
from itertools import product

import pynbt

from minewright.game.land import Box, name_of, properties_of


class Longs(list):
    pass


class Short(int):
    pass


def tag(value):
    if isinstance(value, dict):
        return pynbt.TAG_Compound({name: tag(item) for name, item in value.items()})
    if type(value) is list:
        items = list(map(tag, value))
        return pynbt.TAG_List(type(items[0]) if items else pynbt.TAG_Int, items)
    kinds = {int: "Int", Short: "Short", str: "String", bytes: "Byte_Array", Longs: "Long_Array"}
    return getattr(pynbt, f"TAG_{kinds[type(value)]}")(value)


def nbt(tags):
    file = BytesIO()
    pynbt.NBTFile(value=tag(tags)).save(file)
    return gzip.compress(file.getvalue())


def _packed(cells):
    """The size, the palette, and each cell's place in it, by y, then z, then x."""
    size = [high + 1 for high in Box.round(cells).high]
    states = [cells.get((x, y, z), "air") for y, z, x in product(*map(range, (size[1], size[2], size[0])))]
    palette = list(dict.fromkeys(["air", *states]))
    return size, palette, list(map(palette.index, states))


def _entry(state):
    properties = properties_of(state)
    return {"Name": f"minecraft:{name_of(state)}"} | ({"Properties": properties} if properties else {})


def sponge_2(cells):
    size, palette, numbers = _packed(cells)
    data = b"".join(bytes([n] if n < 128 else [n % 128 + 128, n // 128]) for n in numbers)
    sides = dict(zip(("Width", "Height", "Length"), map(Short, size), strict=True))
    places = {f"minecraft:{state}": number for number, state in enumerate(palette)}
    return {"Version": 2, **sides, "Palette": places, "BlockData": data}


def sponge_3(cells):
    tags = sponge_2(cells)
    blocks = {"Palette": tags.pop("Palette"), "Data": tags.pop("BlockData")}
    return {"Schematic": tags | {"Version": 3, "Blocks": blocks}}


def region(cells, position=(0, 0, 0), *, backwards=False):
    size, palette, numbers = _packed(cells)
    bits = max(2, (len(palette) - 1).bit_length())
    whole = sum(number << bits * place for place, number in enumerate(numbers))
    words = [whole >> start & 2**64 - 1 for start in range(0, bits * len(numbers), 64)]
    if backwards:
        position, size = [at + side - 1 for at, side in zip(position, size, strict=True)], [-n for n in size]
    return {
        "Position": dict(zip("xyz", position, strict=True)),
        "Size": dict(zip("xyz", size, strict=True)),
        "BlockStatePalette": list(map(_entry, palette)),
        "BlockStates": Longs(word - (word >> 63 << 64) for word in words),
    }


def litematic(cells):
    return {"Version": 6, "Regions": {"main": region(cells)}}


def structure(cells):
    """It leaves out the cells that are not given, as a structure block does its voids."""
    size, palette, _ = _packed(cells)
    blocks = [{"pos": list(cell), "state": palette.index(state)} for cell, state in cells.items()]
    return {"size": size, "palette": list(map(_entry, palette)), "blocks": blocks}
