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
#set counters = squads * radix
#set ranking_words = counters if subgroups else 2 * counters
#set buckets = range(ceil_divide(radix, threads))

// Workgroup memory limits how many tiles run at once, so this serves twice. It holds the counters,
// and then one word of each element at a time. Those that are not present go to the spare slot.
var<workgroup> words: array<atomic<u32>, {{ [size + 1, ranking_words] | max }}>;
var<workgroup> shifts: array<u32, {{ radix }}>;
// Of the keys with lower digits: (those in this tile, those in the row).
{{ prefix("lower", pair_sum, radix, 1, threads) }}

// How many of the squad's keys before this one have its digit. A team's threads call together.
fn rank(counter: u32, lane: u32, present: bool) -> u32 {
#if subgroups
    var votes = subgroupBallot(present);
    #for bit in range(radix.bit_length() - 1)
    votes &= subgroupBallot((counter & {{ 2 ** bit }}) != 0) ^ vec4u(select(0xffffffffu, 0u, (counter & {{ 2 ** bit }}) != 0));
    #endfor
    let pair = select(votes.xy, votes.zw, subgroup.lane >= 64);
    let peers = select(pair.x, pair.y, subgroup.lane % 64 >= 32);
    let leader = firstLeadingBit(peers) % 32;
    var taken = 0u;
    if (present && lane == leader) { taken = atomicAdd(&words[counter], countOneBits(peers)); }
    let earlier = subgroupShuffle(taken, subgroup.lane - lane + leader);
#else
    let vote = u32(present) << lane;
    atomicOr(&words[{{ counters }} + counter], vote);
    workgroupBarrier();
    let peers = atomicLoad(&words[{{ counters }} + counter]);
    let earlier = atomicLoad(&words[counter]);
    workgroupBarrier();
    atomicAnd(&words[{{ counters }} + counter], ~vote);
    if (peers >> lane == 1) { atomicStore(&words[counter], earlier + countOneBits(peers)); }
#endif
    return earlier + countOneBits(peers & ((1u << lane) - 1));
}

{# Sends each `name` to its slot, and fetches those in this thread's slots as `sorted_name`. It has
no branch, into which a compiler would move each element's load, to wait for them one by one. #}
#macro exchange(name, element)
    #set parts = [".x", ".y"] if element == "vec2u" else [""]
    #for item in range(items)
    var sorted_{{ name }}{{ item }}: {{ element }};
    #endfor
    #for part in parts
    workgroupBarrier();
        #for item in range(items)
    atomicStore(&words[slot{{ item }}], bitcast<u32>({{ name }}{{ item }}{{ part }}));
        #endfor
    workgroupBarrier();
        #for item in range(items)
    sorted_{{ name }}{{ item }}{{ part }} = bitcast<{{ "u32" if part else element }}>(atomicLoad(&words[thread + {{ item * threads }}]));
        #endfor
    #endfor
#endmacro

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
#for item in range(items)
    let column{{ item }} = tile * {{ size }} + (member - lane) * {{ items }} + {{ item }} * width + lane;
    let key{{ item }} = key(row, min(column{{ item }}, {{ columns - 1 }}));
    var rank{{ item }} = 0u;
#endfor
#for n in buckets
    let bucket{{ n }} = thread + {{ n * threads }};
    let through_here{{ n }} = counted(row, min(bucket{{ n }}, {{ radix - 1 }}u), tile);
    let in_row{{ n }} = counted(row, min(bucket{{ n }}, {{ radix - 1 }}u), {{ tiles - 1 }});
#endfor
    for (var at = thread; at < {{ ranking_words }}; at += {{ threads }}) { atomicStore(&words[at], 0u); }

    for (var turn = 0u; turn < 32 / width; turn++) {
        workgroupBarrier();
        {{ "if (member % 32 / width == turn)" if subgroups else "" }} {
#for item in range(items)
            rank{{ item }} = rank(squad + digit(key{{ item }}), lane, is_present(column{{ item }}, key{{ item }}));
#endfor
        }
    }
    workgroupBarrier();

    // Each counter becomes the slot of its first element.
#for n in buckets
    var here{{ n }} = 0u;
    if (bucket{{ n }} < {{ radix }}) {
    #for squad in range(squads)
        here{{ n }} += atomicLoad(&words[{{ squad * radix }} + bucket{{ n }}]);
    #endfor
        lower_put(bucket{{ n }}, vec2u(here{{ n }}, in_row{{ n }}));
    }
#endfor
    lower_scan(thread);
#for n in buckets
    if (bucket{{ n }} < {{ radix }}) {
        let before = lower_before(bucket{{ n }});
        shifts[bucket{{ n }}] = before.y + through_here{{ n }} - here{{ n }} - before.x;
    #for squad in range(squads)
        let count{{ squad }} = atomicLoad(&words[{{ squad * radix }} + bucket{{ n }}]);
    #endfor
        var slot = before.x;
    #for squad in range(squads)
        atomicStore(&words[{{ squad * radix }} + bucket{{ n }}], slot);
        slot += count{{ squad }};
    #endfor
    }
#endfor
    workgroupBarrier();

#for item in range(items)
    let slot{{ item }} = select({{ size }}u, atomicLoad(&words[squad + digit(key{{ item }})]) + rank{{ item }}, is_present(column{{ item }}, key{{ item }}));
    #if payload
    let payload{{ item }} = payload(row, min(column{{ item }}, {{ columns - 1 }}));
    #endif
#endfor
#if radix > 1 or keeps_keys or not payload
{{ exchange("key", key.element) }}
#else
    {% for item in range(items) %}let sorted_key{{ item }} = key0; {% endfor %}
#endif
#if payload
{{ exchange("payload", payload.element) }}
#endif

    let present = lower_total(0);
#for item in range(items)
    {
        let slot = thread + {{ item * threads }};
        let column = select(0xffffffffu, shifts[digit(sorted_key{{ item }})] + slot, slot < present.x);
        place(row, column, sorted_key{{ item }}{{ ", sorted_payload%d" % item if payload else "" }});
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
        if (column >= length) { place(0, column, {{ key.element }}(){{ ", %s()" % payload.element if payload else "" }}); }
    }
}
#endif
