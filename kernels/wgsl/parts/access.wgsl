{# Reads and writes of strided views. lowering/addressing.py works out the terms. -#}

{% macro parameters(space) -%}
{% for name in space.coordinates %}{{ name }}: u32{{ ", " if not loop.last else "" }}{% endfor %}
{%- endmacro %}

{# The coordinates as arguments, moved on to `lane` but not past the end. #}
{% macro arguments(space, lane=0) -%}
{% for name, extent in space.coordinates.items() -%}
    {% if name != space.along or lane == 0 %}{{ name }}
    {%- elif space.is_ragged %}min({{ name }} + {{ lane * space.spacing }}, {{ extent - 1 }})
    {%- else %}{{ name }} + {{ lane }}
    {%- endif %}{{ ", " if not loop.last else "" }}
{%- endfor %}
{%- endmacro %}

#macro address(access)
fn {{ access.name }}_address({{ parameters(access.space) }}) -> u32 {
    return u32({{ access.address.offset }})
    #for term in access.address.terms
        + ({% for name, weight in term.index.items() -%}
            {{ " + " if not loop.first else "" }}{{ name }}{% if weight != 1 %} * {{ weight }}{% endif %}
        {%- endfor %})
        {%- if term.divisor != 1 %} / {{ term.divisor }}{% endif %}
        {%- if term.modulus is not none %} % {{ term.modulus }}{% endif %} * {{ term.stride }}
    #endfor
    ;
}
#endmacro

{# Runs the caller's statements on the item that holds address `at`, whichever buffer has it. #}
#macro in_window(access)
#set index = "at" if access.per_word == 1 else "at / %d" % access.per_word
#for buffer in access.buffers
    {{ "" if loop.first else "else " }}{{ "" if loop.last else "if (%s < %d) " % (index, loop.index * access.window) }}{
{{ caller("%s[%s%s]" % (buffer, index, "" if loop.first else " - %d" % (loop.index0 * access.window))) }}
    }
#endfor
#endmacro

#macro reader(access)
#set space = access.space
#set lanes = space.lanes_of(access.element)
#set whole = access.address.lanes == "vector" or space.along is none
#set packed = access.packing and access.per_word == 1
#set unpack = (access.packing.unpack if packed else "{0}").format
#set fetched = access.held if packed else lanes
#set quad = "vec4i" if access.element == "i32" else "vec4f"
{{ address(access) }}
fn {{ access.name }}_{{ "fetch" if whole else "lane" }}({{ parameters(space) }}) -> {{ fetched if whole else access.element }} {
    let at = {{ access.name }}_address({{ arguments(space) }});
#if not access.buffers
    return {{ access.literal or ("vec2u(at, 0)" if access.element == "vec2u" else access.element ~ "(at)") }};
#else
    #call(item) in_window(access)
        #if access.per_word > 1
        let word = {{ item }} >> (at % {{ access.per_word }} * {{ 32 // access.per_word }});
        return ({{ access.packing.unpack.format(access.packing.vector ~ "(word)") }}).x;
        #else
        return {{ item }};
        #endif
    #endcall
#endif
}
#if not whole
fn {{ access.name }}_fetch({{ parameters(space) }}) -> {{ lanes }} {
    return {{ lanes }}(
    #for lane in range(4)
        {{ access.name }}_lane({{ arguments(space, 0 if access.address.lanes == "same" else lane) }}),
    #endfor
    );
}
#endif
alias {{ access.name }}_Fetched = {{ fetched if space.along else quad }};
fn {{ access.name }}_unpack(held: {{ access.name }}_Fetched) -> {{ lanes if space.along else quad }} {
    return {{ unpack("held") }};
}
fn {{ access.name }}({{ parameters(space) }}) -> {{ lanes }} {
    return {{ unpack("%s_fetch(%s)" % (access.name, arguments(space))) }};
}
#endmacro

#macro writer(access)
#set space = access.space
#set whole = access.address.lanes == "vector" or space.along is none
{{ address(access) }}
fn {{ access.name }}_at(at: u32, value: {{ space.lanes_of(access.element) if whole else access.element }}) {
#call(item) in_window(access)
    #if access.per_word > 1
        // Flipping the bits that differ leaves the word's other elements to their own threads.
        let shift = at % {{ access.per_word }} * {{ 32 // access.per_word }};
        let change = (atomicLoad(&{{ item }}) >> shift) ^ vec2u({{ access.packing.pack.format("vec4(value)") }}).x;
        atomicXor(&{{ item }}, (change & {{ 2 ** (32 // access.per_word) - 1 }}) << shift);
    #elif access.packing
        {{ item }} = {{ access.packing.pack.format("value") }};
    #else
        {{ item }} = {{ "f16(round_to_half(value))" if access.held == "f16" else "value" }};
    #endif
#endcall
}
fn {{ access.name }}({{ parameters(space) }}, value: {{ space.lanes_of(access.element) }}) {
    if ({% for name, extent in space.coordinates.items() if name != "layer" -%}
        {{ name }} < {{ extent }}{{ " && " if not loop.last else "" }}
    {%- endfor %}) {
#if whole
        {{ access.name }}_at({{ access.name }}_address({{ arguments(space) }}), value);
#else
    #for lane in range(4)
        {% if lane and space.is_ragged %}if ({{ space.along }} + {{ lane * space.spacing }} < {{ space.coordinates[space.along] }}) {% endif -%}
        { {{ access.name }}_at({{ access.name }}_address({{ arguments(space, lane) }}), value[{{ lane }}]); }
    #endfor
#endif
    }
}
#endmacro
