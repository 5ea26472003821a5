// Generated from kernels/wgsl/attention_parts.wgsl by scripts/generate-msl. Do not edit.
// Threads per threadgroup: 128
// WGSL digest: f76849a0d5ef4add711e89f6ab644c746f1846a1b4bf2cccdfb1c6a017da526c

#pragma clang diagnostic ignored "-Wmissing-prototypes"

#include <metal_stdlib>
#include <simd/simd.h>

using namespace metal;

struct Wide4
{
    uint4 front;
    uint4 back;
};

struct _21
{
    float4 _m0[1];
};

struct _24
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
uint parts_address(uint layer, uint batch, uint row, uint column)
{
    return ((0u + (layer * 195u)) + (row * 3u)) + (naga_div(column, 4u) * 1u);
}

static inline __attribute__((always_inline))
float4 parts_fetch(uint layer, uint batch, uint row, uint column, const device _21& buffer0)
{
    return buffer0._m0[parts_address(layer, batch, row, column)];
}

static inline __attribute__((always_inline))
float4 parts(uint layer, uint batch, uint row, uint column, const device _21& buffer0)
{
    return parts_fetch(layer, batch, row, column, buffer0);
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
float4 mean(float4 sum, float mass)
{
    bool _227 = false;
    if (!is_nan(mass))
    {
        _227 = mass == 0.0;
    }
    else
    {
        _227 = true;
    }
    return select(sum / float4(mass), float4(not_a_number()), bool4(_227));
}

static inline __attribute__((always_inline))
float finish_lane(float carried0)
{
    return carried0;
}

static inline __attribute__((always_inline))
float4 finish(uint any_batch, uint any_row, uint any_column, float4 carried0)
{
    return float4(finish_lane(carried0.x), finish_lane(carried0.y), finish_lane(carried0.z), finish_lane(carried0.w));
}

static inline __attribute__((always_inline))
uint store_address(uint batch, uint row, uint column)
{
    return (0u + (row * 6u)) + (column * 1u);
}

static inline __attribute__((always_inline))
void store_at(uint at, float value, device _24& buffer1)
{
    buffer1._m0[at] = value;
}

static inline __attribute__((always_inline))
void store(uint batch, uint row, uint column, float4 value, device _24& buffer1)
{
    bool _117 = false;
    bool _120 = false;
    if (batch < 1u)
    {
        _117 = row < 65u;
    }
    else
    {
        _117 = false;
    }
    if (_117)
    {
        _120 = column < 6u;
    }
    else
    {
        _120 = false;
    }
    if (_120)
    {
        store_at(store_address(batch, row, column), value.x, buffer1);
        if ((column + 1u) < 6u)
        {
            store_at(store_address(batch, row, min((column + 1u), 5u)), value.y, buffer1);
        }
        if ((column + 2u) < 6u)
        {
            store_at(store_address(batch, row, min((column + 2u), 5u)), value.z, buffer1);
        }
        if ((column + 3u) < 6u)
        {
            store_at(store_address(batch, row, min((column + 3u), 5u)), value.w, buffer1);
            return;
        }
        else
        {
            return;
        }
    }
    else
    {
        return;
    }
}

static inline __attribute__((always_inline))
void run(uint group, uint thread0, uint layer, uint layers, const device _21& buffer0, device _24& buffer1)
{
    float peak = 0.0;
    float4 sum = float4(0.0);
    float mass = 0.0;
    uint _272 = (group * 128u) + thread0;
    uint _274 = naga_mod(_272, 2u) * 4u;
    uint _276 = naga_mod(naga_div(_272, 2u), 65u);
    uint _277 = naga_div(_272, 130u);
    if (_277 >= 1u)
    {
        return;
    }
    float4 _281 = parts(0u, _277, _276, 8u, buffer0);
    float4 _283 = parts(1u, _277, _276, 8u, buffer0);
    peak = _281.x;
    peak = fast::max(peak, _283.x);
    float _292 = exp(_281.x - peak);
    sum += (parts(0u, _277, _276, _274, buffer0) * _292);
    mass += (_281.y * _292);
    float _303 = exp(_283.x - peak);
    sum += (parts(1u, _277, _276, _274, buffer0) * _303);
    mass += (_283.y * _303);
    store(_277, _276, _274, finish(_277, _276, _274, mean(sum, mass)), buffer1);
}

kernel void main0(const device _21& buffer0 [[buffer(0)]], device _24& buffer1 [[buffer(1)]], uint3 gl_WorkGroupID [[threadgroup_position_in_grid]], uint3 gl_NumWorkGroups [[threadgroups_per_grid]], uint gl_LocalInvocationIndex [[thread_index_in_threadgroup]])
{
    uint unknown_zero = 0u;
    unknown_zero = naga_div(gl_WorkGroupID.y, gl_NumWorkGroups.y);
    run(gl_WorkGroupID.x, gl_LocalInvocationIndex, gl_WorkGroupID.z, gl_NumWorkGroups.z, buffer0, buffer1);
}
