// Generated from kernels/wgsl/reduce.wgsl by scripts/generate-msl. Do not edit.
// Threads per threadgroup: 256
// WGSL digest: 63595d6f36a20d864c854cb9ecb8d1ef734cc5bf085fe40380dc1e069b68eed5

#pragma clang diagnostic ignored "-Wmissing-prototypes"
#pragma clang diagnostic ignored "-Wmissing-braces"

#include <metal_stdlib>
#include <simd/simd.h>

using namespace metal;

struct Wide4
{
    uint4 front;
    uint4 back;
};

struct _24
{
    float _m0[1];
};

struct _30
{
    float _m0[1];
};

static inline __attribute__((always_inline))
uint naga_div(uint lhs, uint rhs)
{
    return lhs / ((rhs == 0u) ? 1u : rhs);
}

static inline __attribute__((always_inline))
uint naga_mod(uint lhs, uint rhs)
{
    return lhs % ((rhs == 0u) ? 1u : rhs);
}

static inline __attribute__((always_inline))
uint source_operand0_address(uint row, uint column)
{
    return (0u + (row * 130u)) + (column * 1u);
}

static inline __attribute__((always_inline))
float source_operand0_lane(uint row, uint column, const device _24& buffer0)
{
    return buffer0._m0[source_operand0_address(row, column)];
}

static inline __attribute__((always_inline))
float4 source_operand0_fetch(uint row, uint column, const device _24& buffer0)
{
    return float4(source_operand0_lane(row, column, buffer0), source_operand0_lane(row, min((column + 1u), 129u), buffer0), source_operand0_lane(row, min((column + 2u), 129u), buffer0), source_operand0_lane(row, min((column + 3u), 129u), buffer0));
}

static inline __attribute__((always_inline))
float4 source_operand0(uint row, uint column, const device _24& buffer0)
{
    return source_operand0_fetch(row, column, buffer0);
}

static inline __attribute__((always_inline))
float opaque(float x, uint place, thread uint& unknown_zero)
{
    return as_type<float>(as_type<uint>(x) ^ (unknown_zero << place));
}

static inline __attribute__((always_inline))
float float_from_bits(uint bits)
{
    return as_type<float>(bits);
}

static inline __attribute__((always_inline))
float not_a_number()
{
    return float_from_bits(2143289344u);
}

static inline __attribute__((always_inline))
float2 as_exponential(float x)
{
    return float2(x, (as_type<uint>(x) == 2139095040u) ? not_a_number() : 1.0);
}

static inline __attribute__((always_inline))
uint2 source_lane(float source_operand0_value, thread uint& unknown_zero)
{
    return as_type<uint2>(as_exponential(opaque(source_operand0_value, 0u, unknown_zero)));
}

static inline __attribute__((always_inline))
array<uint2, 4> source(uint any_row, uint any_column, const device _24& buffer0, thread uint& unknown_zero)
{
    float4 _267 = source_operand0(min(any_row, 8u), min(any_column, 128u), buffer0);
    array<uint2, 4> _276 = array<uint2, 4>({ source_lane(_267.x, unknown_zero), source_lane(_267.y, unknown_zero), source_lane(_267.z, unknown_zero), source_lane(_267.w, unknown_zero) });
    return _276;
}

static inline __attribute__((always_inline))
uint magnitude_bits(float x)
{
    return as_type<uint>(x) & 2147483647u;
}

static inline __attribute__((always_inline))
bool is_nan(float x)
{
    return magnitude_bits(x) > 2139095040u;
}

static inline __attribute__((always_inline))
float keep_nan(float x, float result)
{
    return is_nan(x) ? x : result;
}

static inline __attribute__((always_inline))
float maximum(float a, float b)
{
    return keep_nan(a, keep_nan(b, fast::max(a, b)));
}

static inline __attribute__((always_inline))
float2 add_exponentials(float2 a, float2 b)
{
    float _82 = (as_type<uint>(a.x) == as_type<uint>(b.x)) ? 1.0 : exp(-abs(a.x - b.x));
    return float2(maximum(a.x, b.x), (a.x > b.x) ? (a.y + (b.y * _82)) : ((a.y * _82) + b.y));
}

static inline __attribute__((always_inline))
uint2 team_total0(uint2 value, uint slot, threadgroup uint2 (&team_total0_slots)[320])
{
    uint2 total = uint2(0u);
    total = value;
    team_total0_slots[min((0u + slot), 319u)] = total;
    threadgroup_barrier(mem_flags::mem_threadgroup);
    uint _133 = 0u + (naga_div(slot, 4u) * 4u);
    total = team_total0_slots[min(_133, 319u)];
    total = as_type<uint2>(add_exponentials(as_type<float2>(total), as_type<float2>(team_total0_slots[min((_133 + 1u), 319u)])));
    total = as_type<uint2>(add_exponentials(as_type<float2>(total), as_type<float2>(team_total0_slots[min((_133 + 2u), 319u)])));
    total = as_type<uint2>(add_exponentials(as_type<float2>(total), as_type<float2>(team_total0_slots[min((_133 + 3u), 319u)])));
    return total;
}

static inline __attribute__((always_inline))
float finish_lane(uint2 carried0)
{
    return as_type<float>(carried0.y);
}

static inline __attribute__((always_inline))
float finish(uint any_layer, uint any_row, uint2 carried0)
{
    return finish_lane(carried0);
}

static inline __attribute__((always_inline))
uint store_address(uint layer, uint row)
{
    return 0u + (row * 1u);
}

static inline __attribute__((always_inline))
void store_at(uint at, float value, device _30& buffer1)
{
    buffer1._m0[at] = value;
}

static inline __attribute__((always_inline))
void store(uint layer, uint row, float value, device _30& buffer1)
{
    if (row < 9u)
    {
        store_at(store_address(layer, row), value, buffer1);
        return;
    }
    else
    {
        return;
    }
}

static inline __attribute__((always_inline))
void run(uint group, uint thread0, uint layer, uint layers, threadgroup uint2 (&team_total0_slots)[320], const device _24& buffer0, thread uint& unknown_zero, device _30& buffer1)
{
    uint2 total0 = uint2(4286578688u, 0u);
    uint _step = 0u;
    uint2 loop_bound = uint2(4294967295u);
    uint _347 = naga_mod(thread0, 4u);
    uint _350 = (group * 64u) + naga_div(thread0, 4u);
    for (;;)
    {
        if (all(uint2(0u) == loop_bound))
        {
            break;
        }
        loop_bound -= uint2(uint(loop_bound.y == 0u), 1u);
        if (!(_step < 9u))
        {
            break;
        }
        uint _383 = ((((((layer * 9u) + _step) * 1u) + 0u) * 4u) + _347) * 4u;
        array<uint2, 4> _384 = source(_350, _383, buffer0, unknown_zero);
        total0 = as_type<uint2>(add_exponentials(as_type<float2>(total0), as_type<float2>(select(uint2(4286578688u, 0u), _384[0], bool2((_383 + 0u) < 130u)))));
        total0 = as_type<uint2>(add_exponentials(as_type<float2>(total0), as_type<float2>(select(uint2(4286578688u, 0u), _384[1], bool2((_383 + 1u) < 130u)))));
        total0 = as_type<uint2>(add_exponentials(as_type<float2>(total0), as_type<float2>(select(uint2(4286578688u, 0u), _384[2], bool2((_383 + 2u) < 130u)))));
        total0 = as_type<uint2>(add_exponentials(as_type<float2>(total0), as_type<float2>(select(uint2(4286578688u, 0u), _384[3], bool2((_383 + 3u) < 130u)))));
        _step++;
        continue;
    }
    uint2 _428 = team_total0(total0, thread0, team_total0_slots);
    if (_347 == 0u)
    {
        store(layer, _350, finish(layer, _350, _428), buffer1);
        return;
    }
    else
    {
        return;
    }
}

kernel void main0(const device _24& buffer0 [[buffer(0)]], device _30& buffer1 [[buffer(1)]], uint3 gl_WorkGroupID [[threadgroup_position_in_grid]], uint3 gl_NumWorkGroups [[threadgroups_per_grid]], uint gl_LocalInvocationIndex [[thread_index_in_threadgroup]])
{
    threadgroup uint2 team_total0_slots[320];
    uint unknown_zero = 0u;
    unknown_zero = naga_div(gl_WorkGroupID.y, gl_NumWorkGroups.y);
    run(gl_WorkGroupID.x, gl_LocalInvocationIndex, gl_WorkGroupID.z, gl_NumWorkGroups.z, team_total0_slots, buffer0, unknown_zero, buffer1);
}
