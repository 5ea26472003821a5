// Generated from kernels/wgsl/attention.wgsl by scripts/generate-msl. Do not edit.
// Threads per threadgroup: 16
// WGSL digest: eccb9db8172c9cd5dd25b968383fa1e13361df9af205721869928d37e92b705d

#pragma clang diagnostic ignored "-Wmissing-prototypes"

#include <metal_stdlib>
#include <simd/simd.h>

using namespace metal;

struct _33
{
    float _m0[1];
};

struct _36
{
    float4 _m0[1];
};

struct _39
{
    float _m0[1];
};

struct _42
{
    float _m0[1];
};

struct _45
{
    float4 _m0[1];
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
uint keys_address(uint batch, uint d, uint key)
{
    return ((0u + (batch * 210u)) + (d * 35u)) + (key * 1u);
}

static inline __attribute__((always_inline))
float keys_lane(uint batch, uint d, uint key, const device _33& buffer1)
{
    return buffer1._m0[keys_address(batch, d, key)];
}

static inline __attribute__((always_inline))
float4 keys(uint batch, uint d, uint key, const device _33& buffer1)
{
    return float4(keys_lane(batch, d, key, buffer1), keys_lane(batch, min((d + 1u), 5u), key, buffer1), keys_lane(batch, min((d + 2u), 5u), key, buffer1), keys_lane(batch, min((d + 3u), 5u), key, buffer1));
}

static inline __attribute__((always_inline))
float4 within_depth(float4 value, uint d)
{
    return select(float4(0.0), value, (uint4(d) + uint4(0u, 1u, 2u, 3u)) < uint4(6u));
}

static inline __attribute__((always_inline))
float4 load_key(uint batch, uint first_key, uint slot, const device _33& buffer1)
{
    uint _139 = naga_mod(slot, 2u) * 4u;
    return within_depth(keys(batch, _139, min((first_key + naga_div(slot, 2u)), 34u), buffer1), _139);
}

static inline __attribute__((always_inline))
uint queries_address(uint batch, uint row, uint d)
{
    return ((0u + (batch * 30u)) + (row * 6u)) + (d * 1u);
}

static inline __attribute__((always_inline))
float queries_lane(uint batch, uint row, uint d, const device _39& buffer0)
{
    return buffer0._m0[queries_address(batch, row, d)];
}

static inline __attribute__((always_inline))
float4 queries(uint batch, uint row, uint d, const device _39& buffer0)
{
    return float4(queries_lane(batch, row, d, buffer0), queries_lane(batch, row, min((d + 1u), 5u), buffer0), queries_lane(batch, row, min((d + 2u), 5u), buffer0), queries_lane(batch, row, min((d + 3u), 5u), buffer0));
}

static inline __attribute__((always_inline))
uint values_address(uint batch, uint key, uint d)
{
    return ((0u + (batch * 70u)) + (key * 2u)) + (naga_div(d, 4u) * 1u);
}

static inline __attribute__((always_inline))
float4 values(uint batch, uint key, uint d, const device _36& buffer2)
{
    return buffer2._m0[values_address(batch, key, d)];
}

static inline __attribute__((always_inline))
float4 load_value(uint batch, uint first_key, uint slot, const device _36& buffer2)
{
    float4 value = float4(0.0);
    uint _181 = first_key + naga_div(slot, 2u);
    if (_181 < 35u)
    {
        value = values(batch, _181, naga_mod(slot, 2u) * 4u, buffer2);
    }
    return value;
}

static inline __attribute__((always_inline))
float add_dot(float total, float4 a, float4 b)
{
    return fma(a.w, b.w, fma(a.z, b.z, fma(a.y, b.y, fma(a.x, b.x, total))));
}

static inline __attribute__((always_inline))
uint score_operand0_address(uint batch, uint row, uint key)
{
    return (0u + (row * 35u)) + (key * 1u);
}

static inline __attribute__((always_inline))
float score_operand0_lane(uint batch, uint row, uint key, const device _42& buffer3)
{
    return buffer3._m0[score_operand0_address(batch, row, key)];
}

static inline __attribute__((always_inline))
float4 score_operand0(uint batch, uint row, uint key, const device _42& buffer3)
{
    return float4(score_operand0_lane(batch, row, key, buffer3), score_operand0_lane(batch, row, min((key + 1u), 34u), buffer3), score_operand0_lane(batch, row, min((key + 2u), 34u), buffer3), score_operand0_lane(batch, row, min((key + 3u), 34u), buffer3));
}

static inline __attribute__((always_inline))
float score_lane(float carried0, float score_operand0_value)
{
    return carried0 + score_operand0_value;
}

static inline __attribute__((always_inline))
float4 score(uint any_batch, uint any_row, uint any_key, float4 carried0, const device _42& buffer3)
{
    float4 _307 = score_operand0(min(any_batch, 1u), min(any_row, 4u), min(any_key, 32u), buffer3);
    return float4(score_lane(carried0.x, _307.x), score_lane(carried0.y, _307.y), score_lane(carried0.z, _307.z), score_lane(carried0.w, _307.w));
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
float exponential(float x)
{
    return keep_nan(x, exp(x));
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
    return ((0u + (batch * 10u)) + (row * 2u)) + (naga_div(column, 4u) * 1u);
}

static inline __attribute__((always_inline))
void store(uint batch, uint row, uint column, float4 value, device _45& buffer4)
{
    bool _387 = false;
    bool _390 = false;
    if (batch < 2u)
    {
        _387 = row < 5u;
    }
    else
    {
        _387 = false;
    }
    if (_387)
    {
        _390 = column < 8u;
    }
    else
    {
        _390 = false;
    }
    if (_390)
    {
        buffer4._m0[store_address(batch, row, column)] = value;
        return;
    }
    else
    {
        return;
    }
}

static inline __attribute__((always_inline))
void run(uint group, uint thread0, uint layer, uint layers, threadgroup float4 (&query_tile)[12], threadgroup float4 (&key_tile)[48], threadgroup float4 (&weights)[20], threadgroup float (&exchange)[16], const device _33& buffer1, const device _36& buffer2, const device _39& buffer0, const device _42& buffer3, device _45& buffer4)
{
    float4 scores0 = float4(0.0);
    float mass0 = 0.0;
    float4 next_key0 = float4(0.0);
    bool _471 = false;
    float4 sum0_0 = float4(0.0);
    float4 next_key16 = float4(0.0);
    uint first_key = 0u;
    float peak0 = -3.4028234663852885981170418348452e+38;
    uint2 loop_bound = uint2(4294967295u);
    uint _474 = naga_div(group, 2u);
    uint _475 = naga_mod(group, 2u);
    uint _476 = _475 * 4u;
    uint _477 = naga_mod(thread0, 4u);
    next_key0 = load_key(_474, 0u, thread0 + 0u, buffer1);
    next_key16 = load_key(_474, 0u, thread0 + 16u, buffer1);
    if ((thread0 + 0u) < 8u)
    {
        uint _487 = naga_div(thread0 + 0u, 2u);
        uint _490 = naga_mod(thread0 + 0u, 2u) * 4u;
        query_tile[min(((_487 * 3u) + naga_div(_490, 4u)), 11u)] = within_depth(queries(_474, min((_476 + _487), 4u), _490, buffer0), _490);
    }
    uint _502 = naga_div(thread0, 4u);
    uint _503 = _502 + 0u;
    for (;;)
    {
        if (all(uint2(0u) == loop_bound))
        {
            break;
        }
        loop_bound -= uint2(uint(loop_bound.y == 0u), 1u);
        if (!(first_key < 35u))
        {
            break;
        }
        if ((thread0 + 0u) < 32u)
        {
            uint _535 = naga_div(thread0 + 0u, 2u);
            key_tile[min(((((naga_mod(_535, 4u) * 4u) + naga_div(_535, 4u)) * 3u) + naga_mod(thread0 + 0u, 2u)), 47u)] = next_key0;
        }
        if ((thread0 + 16u) < 32u)
        {
            uint _553 = naga_div(thread0 + 16u, 2u);
            key_tile[min(((((naga_mod(_553, 4u) * 4u) + naga_div(_553, 4u)) * 3u) + naga_mod(thread0 + 16u, 2u)), 47u)] = next_key16;
        }
        threadgroup_barrier(mem_flags::mem_threadgroup);
        float4 _568 = load_value(_474, first_key, thread0 + 0u, buffer2);
        float4 _571 = load_value(_474, first_key, thread0 + 16u, buffer2);
        scores0 = float4(0.0);
        uint _596 = min(((_503 * 3u) + 0u), 11u);
        scores0 = float4(add_dot(scores0.x, query_tile[_596], key_tile[min(((_477 * 3u) + 0u), 47u)]), add_dot(scores0.y, query_tile[_596], key_tile[min(((_477 * 3u) + 12u), 47u)]), add_dot(scores0.z, query_tile[_596], key_tile[min(((_477 * 3u) + 24u), 47u)]), add_dot(scores0.w, query_tile[_596], key_tile[min(((_477 * 3u) + 36u), 47u)]));
        uint _636 = min(((_503 * 3u) + 1u), 11u);
        scores0 = float4(add_dot(scores0.x, query_tile[_636], key_tile[min(((_477 * 3u) + 1u), 47u)]), add_dot(scores0.y, query_tile[_636], key_tile[min(((_477 * 3u) + 13u), 47u)]), add_dot(scores0.z, query_tile[_636], key_tile[min(((_477 * 3u) + 25u), 47u)]), add_dot(scores0.w, query_tile[_636], key_tile[min(((_477 * 3u) + 37u), 47u)]));
        uint _652 = first_key;
        uint _654 = _652 + (4u * _477);
        bool4 _657 = (uint4(_654) + uint4(0u, 1u, 2u, 3u)) < uint4(35u);
        scores0 = select(float4(-3.4028234663852885981170418348452e+38), score(_474, _476 + _503, _654, scores0, buffer3), _657);
        exchange[min(((_503 * 4u) + _477), 15u)] = fast::max(fast::max(scores0.x, scores0.y), fast::max(scores0.z, scores0.w));
        threadgroup_barrier(mem_flags::mem_threadgroup);
        float _680 = peak0;
        peak0 = fast::max(peak0, exchange[min(((_503 * 4u) + 0u), 15u)]);
        peak0 = fast::max(peak0, exchange[min(((_503 * 4u) + 1u), 15u)]);
        peak0 = fast::max(peak0, exchange[min(((_503 * 4u) + 2u), 15u)]);
        peak0 = fast::max(peak0, exchange[min(((_503 * 4u) + 3u), 15u)]);
        float _711 = exp(_680 - peak0);
        float4 _715 = scores0 - float4(peak0);
        float4 _725 = select(float4(0.0), float4(exponential(_715.x), exponential(_715.y), exponential(_715.z), exponential(_715.w)), _657);
        weights[min(((_503 * 5u) + _477), 19u)] = _725;
        mass0 = ((((mass0 * _711) + _725.x) + _725.y) + _725.z) + _725.w;
        sum0_0 *= _711;
        if ((thread0 + 0u) < 32u)
        {
            key_tile[min(((naga_div(thread0 + 0u, 2u) * 3u) + naga_mod(thread0 + 0u, 2u)), 47u)] = _568;
        }
        if ((thread0 + 16u) < 32u)
        {
            key_tile[min(((naga_div(thread0 + 16u, 2u) * 3u) + naga_mod(thread0 + 16u, 2u)), 47u)] = _571;
        }
        threadgroup_barrier(mem_flags::mem_threadgroup);
        if ((first_key + 16u) < 35u)
        {
            next_key0 = load_key(_474, first_key + 16u, thread0 + 0u, buffer1);
            next_key16 = load_key(_474, first_key + 16u, thread0 + 16u, buffer1);
        }
        uint _784 = min(((_503 * 5u) + 0u), 19u);
        sum0_0 = fma(float4(weights[_784].x), key_tile[min((0u + min((_477 + 0u), 1u)), 47u)], sum0_0);
        sum0_0 = fma(float4(weights[_784].y), key_tile[min((3u + min((_477 + 0u), 1u)), 47u)], sum0_0);
        sum0_0 = fma(float4(weights[_784].z), key_tile[min((6u + min((_477 + 0u), 1u)), 47u)], sum0_0);
        sum0_0 = fma(float4(weights[_784].w), key_tile[min((9u + min((_477 + 0u), 1u)), 47u)], sum0_0);
        uint _831 = min(((_503 * 5u) + 1u), 19u);
        sum0_0 = fma(float4(weights[_831].x), key_tile[min((12u + min((_477 + 0u), 1u)), 47u)], sum0_0);
        sum0_0 = fma(float4(weights[_831].y), key_tile[min((15u + min((_477 + 0u), 1u)), 47u)], sum0_0);
        sum0_0 = fma(float4(weights[_831].z), key_tile[min((18u + min((_477 + 0u), 1u)), 47u)], sum0_0);
        sum0_0 = fma(float4(weights[_831].w), key_tile[min((21u + min((_477 + 0u), 1u)), 47u)], sum0_0);
        uint _878 = min(((_503 * 5u) + 2u), 19u);
        sum0_0 = fma(float4(weights[_878].x), key_tile[min((24u + min((_477 + 0u), 1u)), 47u)], sum0_0);
        sum0_0 = fma(float4(weights[_878].y), key_tile[min((27u + min((_477 + 0u), 1u)), 47u)], sum0_0);
        sum0_0 = fma(float4(weights[_878].z), key_tile[min((30u + min((_477 + 0u), 1u)), 47u)], sum0_0);
        sum0_0 = fma(float4(weights[_878].w), key_tile[min((33u + min((_477 + 0u), 1u)), 47u)], sum0_0);
        uint _925 = min(((_503 * 5u) + 3u), 19u);
        sum0_0 = fma(float4(weights[_925].x), key_tile[min((36u + min((_477 + 0u), 1u)), 47u)], sum0_0);
        sum0_0 = fma(float4(weights[_925].y), key_tile[min((39u + min((_477 + 0u), 1u)), 47u)], sum0_0);
        sum0_0 = fma(float4(weights[_925].z), key_tile[min((42u + min((_477 + 0u), 1u)), 47u)], sum0_0);
        sum0_0 = fma(float4(weights[_925].w), key_tile[min((45u + min((_477 + 0u), 1u)), 47u)], sum0_0);
        threadgroup_barrier(mem_flags::mem_threadgroup);
        first_key += 16u;
        continue;
    }
    exchange[min(((_503 * 4u) + _477), 15u)] = mass0;
    threadgroup_barrier(mem_flags::mem_threadgroup);
    uint _977 = _476 + _503;
    float _1001 = (((0.0 + exchange[min(((_503 * 4u) + 0u), 15u)]) + exchange[min(((_503 * 4u) + 1u), 15u)]) + exchange[min(((_503 * 4u) + 2u), 15u)]) + exchange[min(((_503 * 4u) + 3u), 15u)];
    if (!is_nan(_1001))
    {
        _471 = _1001 == 0.0;
    }
    else
    {
        _471 = true;
    }
    uint _1010 = 4u * (_477 + 0u);
    store(_474, _977, _1010, finish(_474, _977, _1010, select(sum0_0 / float4(_1001), float4(not_a_number()), bool4(_471))), buffer4);
}

kernel void main0(const device _39& buffer0 [[buffer(0)]], const device _33& buffer1 [[buffer(1)]], const device _36& buffer2 [[buffer(2)]], const device _42& buffer3 [[buffer(3)]], device _45& buffer4 [[buffer(4)]], uint3 gl_WorkGroupID [[threadgroup_position_in_grid]], uint3 gl_NumWorkGroups [[threadgroups_per_grid]], uint gl_LocalInvocationIndex [[thread_index_in_threadgroup]])
{
    threadgroup float4 query_tile[12];
    threadgroup float4 key_tile[48];
    threadgroup float4 weights[20];
    threadgroup float exchange[16];
    run(gl_WorkGroupID.x, gl_LocalInvocationIndex, gl_WorkGroupID.z, gl_NumWorkGroups.z, query_tile, key_tile, weights, exchange, buffer1, buffer2, buffer0, buffer3, buffer4);
}
