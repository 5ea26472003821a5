// The last kernel of a radix pass: moves a tile's elements to their places in the order of a digit.
// counted[row, digit, tile] is how many keys have the digit, up to and including that tile.
//
// The tile is first sorted in workgroup memory, so that neighbouring threads store neighbours. Each
// squad of 32 threads ranks a run of the tile, with a counter for each digit. A squad is one or more
// teams that rank in turn: subgroups, or as much of one as fits, or without them the whole squad.
#from "parts/prefix.wgsl" import prefix
#include "parts/digits.wgsl"
#set size = threads * items
#set squads = threads // 32
#set carries = payload is not none

var<workgroup> counters: array<atomic<u32>, {{ squads * radix }}>;
var<workgroup> shifts: array<u32, {{ radix }}>;
var<workgroup> keys: array<{{ key.element }}, {{ size }}>;
#if carries
var<workgroup> payloads: array<{{ payload.element }}, {{ size }}>;
#endif
// Of the keys with lower digits: (those in this tile, those in the row).
{{ prefix("lower", pair_sum, radix, 1, threads) }}

// How many of the squad's keys before this one have its digit. A team's threads call together.
#if subgroups
fn rank(counter: u32, lane: u32, present: bool) -> u32 {
    var votes = subgroupBallot(present);
    #for bit in range(radix.bit_length() - 1)
    votes &= subgroupBallot((counter & {{ 2 ** bit }}) != 0) ^ vec4u(select(0xffffffffu, 0u, (counter & {{ 2 ** bit }}) != 0));
    #endfor
    let words = select(votes.xy, votes.zw, subgroup.lane >= 64);
    let peers = select(words.x, words.y, subgroup.lane % 64 >= 32);
    let leader = firstLeadingBit(peers) % 32;
    var earlier = 0u;
    if (present && lane == leader) { earlier = atomicAdd(&counters[counter], countOneBits(peers)); }
    return subgroupShuffle(earlier, subgroup.lane - lane + leader) + countOneBits(peers & ((1u << lane) - 1));
}
#else
var<workgroup> votes: array<atomic<u32>, {{ squads * radix }}>;

fn rank(counter: u32, lane: u32, present: bool) -> u32 {
    let vote = u32(present) << lane;
    atomicOr(&votes[counter], vote);
    workgroupBarrier();
    let peers = atomicLoad(&votes[counter]);
    let earlier = atomicLoad(&counters[counter]);
    workgroupBarrier();
    atomicAnd(&votes[counter], ~vote);
    if (peers >> lane == 1) { atomicStore(&counters[counter], earlier + countOneBits(peers)); }
    return earlier + countOneBits(peers & ((1u << lane) - 1));
}
#endif

fn run(group: u32, thread: u32, layer: u32, layers: u32) {
    let row = group / {{ tiles }};
    let tile = group % {{ tiles }};
#if shortened
    if (tile * {{ size }} >= row_length()) {
        {{ "clear_tail(tile, thread, row_length());" if clears else "" }}
        return;
    }
#endif
    let width = {{ "min(subgroup.width, 32u)" if subgroups else "32u" }};
    let member = {{ "subgroup.id * subgroup.width + subgroup.lane" if subgroups else "thread" }};
    let lane = member % width;
    let squad = member / 32 * {{ radix }};
    let first = tile * {{ size }} + (member - lane) * {{ items }} + lane;
#for item in range(items)
    let column{{ item }} = first + {{ item }} * width;
    let key{{ item }} = key(row, min(column{{ item }}, {{ columns - 1 }}));
    var rank{{ item }} = 0u;
#endfor
    for (var at = thread; at < {{ squads * radix }}; at += {{ threads }}) {
        atomicStore(&counters[at], 0u);
        {{ "" if subgroups else "atomicStore(&votes[at], 0u);" }}
    }

    for (var turn = 0u; turn < 32 / width; turn++) {
        workgroupBarrier();
        {{ "if (member % 32 / width == turn)" if subgroups else "" }} {
#for item in range(items)
            rank{{ item }} = rank(squad + digit(key{{ item }}), lane, is_present(column{{ item }}, key{{ item }}));
#endfor
        }
    }
#for item in range(items) if carries
    let payload{{ item }} = payload(row, min(column{{ item }}, {{ columns - 1 }}));
#endfor
    workgroupBarrier();

    for (var at = thread; at < {{ radix }}; at += {{ threads }}) {
        var here = 0u;
#for squad in range(squads)
        here += atomicLoad(&counters[{{ squad * radix }} + at]);
#endfor
        shifts[at] = counted(row, at, tile) - here;
        lower_put(at, vec2u(here, counted(row, at, {{ tiles - 1 }})));
    }
    lower_scan(thread);
    for (var at = thread; at < {{ radix }}; at += {{ threads }}) {
        let before = lower_before(at);
        shifts[at] += before.y - before.x;
        var slot = before.x;
#for squad in range(squads)
        slot += atomicExchange(&counters[{{ squad * radix }} + at], slot);
#endfor
    }
    workgroupBarrier();

#for item in range(items)
    if (is_present(column{{ item }}, key{{ item }})) {
        let slot = atomicLoad(&counters[squad + digit(key{{ item }})]) + rank{{ item }};
        keys[slot] = key{{ item }};
        {{ "payloads[slot] = payload%d;" % item if carries else "" }}
    }
#endfor
    workgroupBarrier();

    let present = lower_total(0);
#for item in range(items)
    if (thread + {{ item * threads }} < present.x) {
        let slot = thread + {{ item * threads }};
        let element = keys[slot];
        place(row, shifts[digit(element)] + slot, element{{ ", payloads[slot]" if carries else "" }});
    }
#endfor
#if dropped
    if (group + thread == 0) { store_kept(0, i32(present.y)); }
#endif
#if clears
    clear_tail(tile, thread, present.y);
#endif
}

#include "parts/place.wgsl"

#if clears
fn clear_tail(tile: u32, thread: u32, length: u32) {
    for (var slot = thread; slot < {{ size }}; slot += {{ threads }}) {
        let column = tile * {{ size }} + slot;
        if (column >= length) { place(0, column, {{ key.element }}(){{ ", %s()" % payload.element if carries else "" }}); }
    }
}
#endif
