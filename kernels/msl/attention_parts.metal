// Generated from kernels/wgsl/attention_parts.wgsl by scripts/generate-msl. Do not edit.
// Threads per threadgroup: 128
// WGSL digest: 676e8c3966fdaa7da82a85b20937b892677430729039501b5f80bc6bc792fb2b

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
uint naga_mod(uint lhs, uint rhs)
{
    return lhs % ((rhs == 0u) ? 1u : rhs);
}

static inline __attribute__((always_inline))
uint naga_div(uint lhs, uint rhs)
{
    return lhs / ((rhs == 0u) ? 1u : rhs);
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
    bool _224 = false;
    if (!is_nan(mass))
    {
        _224 = mass == 0.0;
    }
    else
    {
        _224 = true;
    }
    return select(sum / float4(mass), float4(not_a_number()), bool4(_224));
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
    bool _114 = false;
    bool _117 = false;
    if (batch < 1u)
    {
        _114 = row < 65u;
    }
    else
    {
        _114 = false;
    }
    if (_114)
    {
        _117 = column < 6u;
    }
    else
    {
        _117 = false;
    }
    if (_117)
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
    uint _269 = (group * 128u) + thread0;
    uint _271 = naga_mod(_269, 2u) * 4u;
    uint _273 = naga_mod(naga_div(_269, 2u), 65u);
    uint _274 = naga_div(_269, 130u);
    if (_274 >= 1u)
    {
        return;
    }
    float4 _278 = parts(0u, _274, _273, 8u, buffer0);
    float4 _280 = parts(1u, _274, _273, 8u, buffer0);
    peak = _278.x;
    peak = fast::max(peak, _280.x);
    float _289 = exp(_278.x - peak);
    sum += (parts(0u, _274, _273, _271, buffer0) * _289);
    mass += (_278.y * _289);
    float _300 = exp(_280.x - peak);
    sum += (parts(1u, _274, _273, _271, buffer0) * _300);
    mass += (_280.y * _300);
    store(_274, _273, _271, finish(_274, _273, _271, mean(sum, mass)), buffer1);
}

kernel void main0(const device _21& buffer0 [[buffer(0)]], device _24& buffer1 [[buffer(1)]], uint3 gl_WorkGroupID [[threadgroup_position_in_grid]], uint3 gl_NumWorkGroups [[threadgroups_per_grid]], uint gl_LocalInvocationIndex [[thread_index_in_threadgroup]])
{
    run(gl_WorkGroupID.x, gl_LocalInvocationIndex, gl_WorkGroupID.z, gl_NumWorkGroups.z, buffer0, buffer1);
}
