{# Combines one value from each of `team` threads, and gives the result to all of them.

A team's threads have consecutive slots. Every thread of the workgroup must call, and only once. -#}

#macro combine(name, element, formula, team, threads)
#set first = [team, 16] | min
#if team > 1
var<workgroup> {{ name }}_slots: array<{{ element }}, {{ threads + threads // first }}>;
#endif

fn {{ name }}(value: {{ element }}, slot: u32) -> {{ element }} {
    var total = value;
#for count, start, position in [(first, 0, "slot"), (team // first, threads, "slot / " ~ first)] if count > 1
    {% if not loop.first %}if (slot % {{ first }} == 0) {% endif %}{ {{ name }}_slots[{{ start }} + {{ position }}] = total; }
    workgroupBarrier();
    {
        let base = {{ start }} + {{ position }} / {{ count }} * {{ count }};
        total = {{ name }}_slots[base];
    #for index in range(1, count)
        total = {{ formula.format("total", name ~ "_slots[base + " ~ index ~ "]") }};
    #endfor
    }
#endfor
    return total;
}
#endmacro
