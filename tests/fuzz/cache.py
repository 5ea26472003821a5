"""Damaged tuning caches. Half of the damage is under checksums that are made to hold."""

from random import Random

from mnnrt.tuning.cache import TuningCache
from mnnrt.tuning.encoding import encode_record, pack_entries
from tests.caches import VERSION_1, VERSION_1_RECORDS, record, sealed
from tests.fuzz.damage import damaged


def prepare():
    records = [*VERSION_1_RECORDS, record(64, 64, 64), record(70, 64, 64), record(kernel="rows")]
    entries = list(map(encode_record, records))
    files = [VERSION_1, pack_entries(entries)]

    def run(number):
        random = Random(number)
        if resealed := number % 2:
            forged = sealed(damaged(random.choice(entries)[:-4], random))
            data = pack_entries([forged, *entries[3:]])
        else:
            data = damaged(random.choice(files), random)
        cache = TuningCache(data)
        found = {each for sound in records for each in cache.near(sound.key)}
        assert resealed or found <= set(records), "damage has changed a record"
        again = TuningCache(cache.to_bytes())
        assert [repr(again.get(each.key)) for each in found] == list(map(repr, found))
        return "a result"

    return run
