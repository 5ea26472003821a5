// Scan: out[row, column] = finish(combine over source[row, 0 to column])
//
// A team of threads takes one chunk of a row, and begins from carried[chunk - 1, row], the total of
// the chunks before it. Loads take four neighbouring columns, or, `across`, four neighbouring rows,
// and then a team is one thread. Lanes past the end only reach totals that are never stored.
#from "parts/prefix.wgsl" import prefix
#set combine = combiner.formula.format
#set slots = share.team * share.loads
#if share.team > 1
{{ prefix("quads", combiner, slots, threads // share.team, threads) }}
#endif

fn run(group: u32, thread: u32, layer: u32, layers: u32) {
    // The pass that totalled the chunks left the last of them in the cache, so those go first.
    let unit = ({{ groups - 1 }} - group) * {{ threads // share.team }} + thread / {{ share.team }};
    let row = unit % {{ strips }} * {{ 4 if across else 1 }};
    let chunk = unit / {{ strips }};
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
        let first = (chunk * {{ steps }} + step) * {{ slots }} + thread % {{ share.team }};
#for load in range(share.loads)
        let column{{ load }} = (first + {{ load * share.team }}) * {{ 1 if across else 4 }};
        let value{{ load }} = source(row, column{{ load }});
#endfor
#if share.team > 1
        let slot = thread / {{ share.team }} * {{ slots }} + thread % {{ share.team }};
    #for load in range(share.loads)
        {
            var quad = value{{ load }}[0];
        #for lane in range(1, 4)
            quad = {{ combine("quad", "value%d[%d]" % (load, lane)) }};
        #endfor
            quads_put(slot + {{ load * share.team }}, quad);
        }
    #endfor
        quads_scan(thread);
#endif
#for load in range(share.loads)
        {
    #if share.team > 1
            var running = {{ combine("total0", "quads_before(slot + %d)" % (load * share.team)) }};
    #endif
    #for lane in range(4)
        #set total = "running" if share.team > 1 else "total%d" % (lane if across else 0)
            let before{{ lane }} = {{ total }};
            let after{{ lane }} = {{ combine(total, "value%d[%d]" % (load, lane)) }};
            {{ total }} = after{{ lane }};
    #endfor
            let result = {{ lanes }}({% for lane in range(4) %}{{ "before" if exclusive else "after" }}{{ lane }}, {% endfor %});
            store(row, column{{ load }}, finish(row, column{{ load }}, result));
        }
#endfor
#if share.team > 1
        total0 = {{ combine("total0", "quads_total(thread / %d)" % share.team) }};
#endif
    }
}
