{# Exclusive scans in workgroup memory, of `sequences` runs of `length` slots, a power of two.

Threads `put` a value in every slot, all call `scan`, and then any may ask what lies `before` a slot
or for a sequence's `total`. A thread may put again in the slots that only it asks about.

At each level one thread scans 16 slots in place and passes their total up. -#}

#macro prefix(name, combiner, length, sequences, threads)
#set strides = [1, 16, 256, 4096] | select("lt", length) | list
#for stride in strides + [length]
    #set slots = sequences * length // stride
var<workgroup> {{ name }}_level{{ loop.index0 }}: array<{{ combiner.element }}, {{ slots + slots // 16 }}>;
#endfor

// A gap after every 16 slots spreads the scanning threads over the memory banks.
fn {{ name }}_at(slot: u32) -> u32 { return slot + slot / 16; }
fn {{ name }}_put(slot: u32, value: {{ combiner.element }}) { {{ name }}_level0[{{ name }}_at(slot)] = value; }

fn {{ name }}_scan(thread: u32) {
#for stride in strides
    #set fan = [length // stride, 16] | min
    #set level = "%s_level%d" % (name, loop.index0)
    workgroupBarrier();
    for (var run = thread; run < {{ sequences * length // stride // fan }}; run += {{ threads }}) {
        let first = {{ name }}_at(run * {{ fan }});
    #for index in range(fan)
        let value{{ index }} = {{ level }}[first + {{ index }}];
    #endfor
        var total = {{ combiner.start }};
    #for index in range(fan)
        {{ level }}[first + {{ index }}] = total;
        total = {{ combiner.formula.format("total", "value%d" % index) }};
    #endfor
        {{ name }}_level{{ loop.index }}[{{ name }}_at(run)] = total;
    }
#endfor
    workgroupBarrier();
}

fn {{ name }}_before(slot: u32) -> {{ combiner.element }} {
    var total = {{ combiner.start }};
#for stride in strides | reverse
    total = {{ combiner.formula.format("total", "%s_level%d[%s_at(slot / %d)]" % (name, loop.revindex0, name, stride)) }};
#endfor
    return total;
}

fn {{ name }}_total(sequence: u32) -> {{ combiner.element }} {
    return {{ name }}_level{{ strides | length }}[{{ name }}_at(sequence)];
}
#endmacro
