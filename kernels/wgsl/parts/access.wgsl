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

#macro reader(access)
#set space = access.space
#set lanes = space.lanes_of(access.element)
#set whole = access.address.lanes == "vector" or space.along is none
#set unpack = {"vec2u": "unpack_halves", "Wide4": "unpack_wide"}.get(access.packing, "")
#set fetched = access.packing if unpack else lanes
{{ address(access) }}
fn {{ access.name }}_{{ "fetch" if whole else "lane" }}({{ parameters(space) }}) -> {{ fetched if whole else access.element }} {
    let at = {{ access.name }}_address({{ arguments(space) }});
#if access.packing == "u32"
    return unpack2x16float({{ access.buffer }}[at / 2] >> (at % 2 * 16)).x;
#else
    return {{ access.buffer ~ "[at]" if access.buffer else access.literal or ("vec2u(at, 0)" if access.element == "vec2u" else access.element ~ "(at)") }};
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
alias {{ access.name }}_Fetched = {{ fetched if space.along else "vec4f" }};
fn {{ access.name }}_unpack(held: {{ access.name }}_Fetched) -> {{ lanes if space.along else "vec4f" }} {
    return {{ unpack }}(held);
}
fn {{ access.name }}({{ parameters(space) }}) -> {{ lanes }} {
    return {{ unpack }}({{ access.name }}_fetch({{ arguments(space) }}));
}
#endmacro

#macro writer(access)
#set space = access.space
#set whole = access.address.lanes == "vector" or space.along is none
{{ address(access) }}
fn {{ access.name }}_at(at: u32, value: {{ space.lanes_of(access.element) if whole else access.element }}) {
#if access.packing == "atomic<u32>"
    // Flipping the bits that differ leaves the word's other half to its own thread.
    let shift = at % 2 * 16;
    let change = (atomicLoad(&{{ access.buffer }}[at / 2]) >> shift) ^ pack_pair(vec2f(value, 0));
    atomicXor(&{{ access.buffer }}[at / 2], (change & 0xffff) << shift);
#else
    {{ access.buffer }}[at] = {{ {"vec2u": "pack_halves(value)", "Wide4": "pack_wide(value)", "f16": "f16(round_to_half(value))"}.get(access.packing, "value") }};
#endif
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
