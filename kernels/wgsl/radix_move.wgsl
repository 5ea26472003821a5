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
#set digit_turns = range(ceil_divide(radix, threads))
#set carries = payload is not none

var<workgroup> counters: array<atomic<u32>, {{ squads * radix }}>;
var<workgroup> shifts: array<u32, {{ radix }}>;
// The last slot takes the elements that are not present.
var<workgroup> keys: array<{{ key.element }}, {{ size + 1 }}>;
#if carries
var<workgroup> payloads: array<{{ payload.element }}, {{ size + 1 }}>;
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
#for turn in digit_turns
    let bucket{{ turn }} = thread + {{ turn * threads }};
    let counted{{ turn }} = vec2u(counted(row, bucket{{ turn }} % {{ radix }}, tile), counted(row, bucket{{ turn }} % {{ radix }}, {{ tiles - 1 }}));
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

#for turn in digit_turns
    var here{{ turn }} = 0u;
    if (bucket{{ turn }} < {{ radix }}) {
    #for squad in range(squads)
        here{{ turn }} += atomicLoad(&counters[{{ squad * radix }} + bucket{{ turn }}]);
    #endfor
        lower_put(bucket{{ turn }}, vec2u(here{{ turn }}, counted{{ turn }}.y));
    }
#endfor
    lower_scan(thread);
#for turn in digit_turns
    if (bucket{{ turn }} < {{ radix }}) {
        let before = lower_before(bucket{{ turn }});
        shifts[bucket{{ turn }}] = before.y + counted{{ turn }}.x - here{{ turn }} - before.x;
    #for squad in range(squads)
        let count{{ squad }} = atomicLoad(&counters[{{ squad * radix }} + bucket{{ turn }}]);
    #endfor
        var slot = before.x;
    #for squad in range(squads)
        atomicStore(&counters[{{ squad * radix }} + bucket{{ turn }}], slot);
        slot += count{{ squad }};
    #endfor
    }
#endfor
    workgroupBarrier();

    // No branch here: a compiler would move each payload's load into its own, and wait for each.
#for item in range(items)
    let slot{{ item }} = select({{ size }}u, atomicLoad(&counters[squad + digit(key{{ item }})]) + rank{{ item }}, is_present(column{{ item }}, key{{ item }}));
#endfor
#for item in range(items)
    keys[slot{{ item }}] = key{{ item }};
    {{ "payloads[slot%d] = payload%d;" % (item, item) if carries else "" }}
#endfor
    workgroupBarrier();

    let present = lower_total(0);
#for item in range(items)
    {
        let slot = thread + {{ item * threads }};
        let element = keys[slot];
        let column = select(0xffffffffu, shifts[digit(element)] + slot, slot < present.x);
        place(row, column, element{{ ", payloads[slot]" if carries else "" }});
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
