// Scan: out[row, column] = finish(combine over source[row, 0 to column])
//
// A team of threads takes one chunk of a row, and begins from carried[chunk - 1, row], the total of
// the chunks before it. A load takes four columns, or, `across`, four neighbouring rows, and then a
// team is one thread. Lanes past the end only reach totals that are never stored.
#from "parts/prefix.wgsl" import prefix
#set combine = combiner.formula.format
#set team = share.team
{# The lanes of a load, in runs of neighbouring columns. A team scans the totals of its runs. #}
#set runs = [[0, 1, 2, 3]] if space.spacing == 1 else [[0], [1], [2], [3]]
#set slots = team * share.loads * runs | length
#set load_width = 1 if across else 4 * team
#if team > 1
{{ prefix("runs", combiner, slots, threads // team, threads) }}
#endif

fn run(group: u32, thread: u32, layer: u32, layers: u32) {
    // The pass that totalled the chunks left the last of them in the cache, so those go first.
    let unit = ({{ groups - 1 }} - group) * {{ threads // team }} + thread / {{ team }};
    let row = unit % {{ strips }} * {{ 4 if across else 1 }};
    let chunk = unit / {{ strips }};
    let slot = thread / {{ team }} * {{ slots }} + thread % {{ team }};
#if split
    let carry = carried(max(chunk, 1u) - 1, row);
#endif
#for lane in range(4 if across else 1)
    var total{{ lane }} = {{ combiner.start }};
    #if split
    if (chunk > 0) { total{{ lane }} = carry{{ "[%d]" % lane if across else "" }}; }
    #endif
#endfor

    for (var step = 0u; step < {{ steps }}; step++) {
        let first = (chunk * {{ steps }} + step) * {{ share.loads * load_width }} + thread % {{ team }} * {{ runs[0] | length }};
#for load in range(share.loads)
        let column{{ load }} = first + {{ load * load_width }};
        var value{{ load }} = source(row, column{{ load }});
#endfor
#if team > 1
    #for load in range(share.loads)
        #for lanes in runs
        {
            var total = value{{ load }}[{{ lanes[0] }}];
            #for lane in lanes[1:]
            total = {{ combine("total", "value%d[%d]" % (load, lane)) }};
            #endfor
            runs_put(slot + {{ (load * loop.length + loop.index0) * team }}, total);
        }
        #endfor
    #endfor
        runs_scan(thread);
#endif
#for load in range(share.loads)
    #for lanes in runs
        {
        #if team > 1
            var running = {{ combine("total0", "runs_before(slot + %d)" % ((load * loop.length + loop.index0) * team)) }};
        #endif
        #for lane in lanes
            #set total = "running" if team > 1 else "total%d" % (lane if across else 0)
            let after{{ lane }} = {{ combine(total, "value%d[%d]" % (load, lane)) }};
            value{{ load }}[{{ lane }}] = {{ total if exclusive else "after%d" % lane }};
            {{ total }} = after{{ lane }};
        #endfor
        }
    #endfor
        store(row, column{{ load }}, finish(row, column{{ load }}, value{{ load }}));
#endfor
#if team > 1
        total0 = {{ combine("total0", "runs_total(thread / %d)" % team) }};
#endif
    }
}
