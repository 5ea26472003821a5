// Generated from kernels/wgsl/gemm.wgsl by scripts/generate-msl. Do not edit.
// Threads per threadgroup: 64
// WGSL digest: a9ef929baeefabcf56b0d34b74f4798073566c18557b84c59e6a35ca4a0d18b2

#pragma clang diagnostic ignored "-Wmissing-prototypes"

#include <metal_stdlib>
#include <simd/simd.h>

using namespace metal;

struct Wide4
{
    uint4 front;
    uint4 back;
};

struct _27
{
    float _m0[1];
};

struct _30
{
    float4 _m0[1];
};

struct _35
{
    float _m0[1];
};

struct _41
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
uint2 left_row(uint batch, uint row)
{
    return uint2(batch, row);
}

static inline __attribute__((always_inline))
uint left_address(uint batch, uint row, uint k)
{
    return (0u + (row * 37u)) + (k * 1u);
}

static inline __attribute__((always_inline))
float left_lane(uint batch, uint row, uint k, const device _27& buffer0)
{
    return buffer0._m0[left_address(batch, row, k)];
}

static inline __attribute__((always_inline))
float4 left_fetch(uint batch, uint row, uint k, const device _27& buffer0)
{
    return float4(left_lane(batch, row, k, buffer0), left_lane(batch, row, min((k + 1u), 36u), buffer0), left_lane(batch, row, min((k + 2u), 36u), buffer0), left_lane(batch, row, min((k + 3u), 36u), buffer0));
}

static inline __attribute__((always_inline))
float4 left_quad(uint2 row, uint k, const device _27& buffer0)
{
    return left_fetch(row.x, row.y, k, buffer0);
}

static inline __attribute__((always_inline))
float4 load_left(uint2 row, uint k, const device _27& buffer0)
{
    float4 value = float4(0.0);
    if (k < 37u)
    {
        value = left_quad(row, k, buffer0);
    }
    return value;
}

static inline __attribute__((always_inline))
uint right_address(uint batch, uint k, uint column)
{
    return (0u + (k * 9u)) + (naga_div(column, 4u) * 1u);
}

static inline __attribute__((always_inline))
float4 right_fetch(uint batch, uint k, uint column, const device _30& buffer1)
{
    return buffer1._m0[right_address(batch, k, column)];
}

static inline __attribute__((always_inline))
float4 load_right(uint batch, uint k, uint column, const device _30& buffer1)
{
    float4 value = float4(0.0);
    if (k < 37u)
    {
        value = right_fetch(batch, k, min(column, 32u), buffer1);
    }
    return value;
}

static inline __attribute__((always_inline))
float4 left_unpack(float4 held)
{
    return held;
}

static inline __attribute__((always_inline))
float4 left_values(float4 held, uint k)
{
    return select(float4(0.0), left_unpack(held), (uint4(k) + uint4(0u, 1u, 2u, 3u)) < uint4(37u));
}

static inline __attribute__((always_inline))
float4 right_unpack(float4 held)
{
    return held;
}

static inline __attribute__((always_inline))
uint finish_operand0_address(uint layer, uint batch, uint row, uint column)
{
    return 0u + (column * 1u);
}

static inline __attribute__((always_inline))
float finish_operand0_lane(uint layer, uint batch, uint row, uint column, const device _35& buffer2)
{
    return buffer2._m0[finish_operand0_address(layer, batch, row, column)];
}

static inline __attribute__((always_inline))
float4 finish_operand0_fetch(uint layer, uint batch, uint row, uint column, const device _35& buffer2)
{
    return float4(finish_operand0_lane(layer, batch, row, column, buffer2), finish_operand0_lane(layer, batch, row, min((column + 1u), 34u), buffer2), finish_operand0_lane(layer, batch, row, min((column + 2u), 34u), buffer2), finish_operand0_lane(layer, batch, row, min((column + 3u), 34u), buffer2));
}

static inline __attribute__((always_inline))
float4 finish_operand0(uint layer, uint batch, uint row, uint column, const device _35& buffer2)
{
    return finish_operand0_fetch(layer, batch, row, column, buffer2);
}

static inline __attribute__((always_inline))
float opaque(float x, uint place, thread uint& unknown_zero)
{
    return as_type<float>(as_type<uint>(x) ^ (unknown_zero << place));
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
float finish_lane(float carried0, float finish_operand0_value, thread uint& unknown_zero)
{
    return maximum(opaque(carried0, 0u, unknown_zero) + opaque(finish_operand0_value, 1u, unknown_zero), 0.0);
}

static inline __attribute__((always_inline))
float4 finish(uint any_layer, uint any_batch, uint any_row, uint any_column, float4 carried0, const device _35& buffer2, thread uint& unknown_zero)
{
    float4 _319 = finish_operand0(min(any_layer, 0u), min(any_batch, 0u), min(any_row, 65u), min(any_column, 32u), buffer2);
    return float4(finish_lane(carried0.x, _319.x, unknown_zero), finish_lane(carried0.y, _319.y, unknown_zero), finish_lane(carried0.z, _319.z, unknown_zero), finish_lane(carried0.w, _319.w, unknown_zero));
}

static inline __attribute__((always_inline))
uint store_address(uint layer, uint batch, uint row, uint column)
{
    return (0u + (row * 35u)) + (column * 1u);
}

static inline __attribute__((always_inline))
void store_at(uint at, float value, device _41& buffer3)
{
    buffer3._m0[at] = value;
}

static inline __attribute__((always_inline))
void store(uint layer, uint batch, uint row, uint column, float4 value, device _41& buffer3)
{
    bool _366 = false;
    bool _369 = false;
    if (batch < 1u)
    {
        _366 = row < 66u;
    }
    else
    {
        _366 = false;
    }
    if (_366)
    {
        _369 = column < 35u;
    }
    else
    {
        _369 = false;
    }
    if (_369)
    {
        store_at(store_address(layer, batch, row, column), value.x, buffer3);
        if ((column + 1u) < 35u)
        {
            store_at(store_address(layer, batch, row, min((column + 1u), 34u)), value.y, buffer3);
        }
        if ((column + 2u) < 35u)
        {
            store_at(store_address(layer, batch, row, min((column + 2u), 34u)), value.z, buffer3);
        }
        if ((column + 3u) < 35u)
        {
            store_at(store_address(layer, batch, row, min((column + 3u), 34u)), value.w, buffer3);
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
void run(uint group, uint thread0, uint layer, uint layers, threadgroup float (&turned)[544], const device _27& buffer0, const device _30& buffer1, threadgroup float4 (&tiles)[128], const device _35& buffer2, thread uint& unknown_zero, device _41& buffer3)
{
    float4 next_right0 = float4(0.0);
    float4 sum3_0 = float4(0.0);
    float4 sum0_0 = float4(0.0);
    float4 next_right64 = float4(0.0);
    float4 next_left0 = float4(0.0);
    float4 sum1_0 = float4(0.0);
    float4 next_left64 = float4(0.0);
    float4 sum2_0 = float4(0.0);
    uint2 loop_bound = uint2(4294967295u);
    uint _520 = naga_mod(group, 2u);
    uint _521 = _520 * 32u;
    uint _523 = naga_mod(naga_div(group, 2u), 3u);
    uint _524 = _523 * 32u;
    uint _525 = naga_mod(thread0, 2u);
    uint _527 = naga_mod(naga_div(thread0, 4u), 4u);
    uint _529 = _525 + (_527 * 2u);
    uint _531 = naga_mod(naga_div(thread0, 2u), 2u);
    uint _533 = naga_mod(naga_div(thread0, 16u), 4u);
    uint _535 = _531 + (_533 * 2u);
    uint2 _540 = left_row(0u, min((_524 + naga_div(thread0 + 0u, 4u)), 65u));
    uint2 _545 = left_row(0u, min((_524 + naga_div(thread0 + 64u, 4u)), 65u));
    next_left0 = load_left(_540, 0u + (naga_mod(thread0 + 0u, 4u) * 4u), buffer0);
    next_left64 = load_left(_545, 0u + (naga_mod(thread0 + 64u, 4u) * 4u), buffer0);
    uint _562 = thread0 + 0u;
    next_right0 = load_right(0u, 0u + naga_div(_562, 8u), _521 + (naga_mod(_562, 8u) * 4u), buffer1);
    uint _571 = thread0 + 64u;
    next_right64 = load_right(0u, 0u + naga_div(_571, 8u), _521 + (naga_mod(_571, 8u) * 4u), buffer1);
    uint k = 0u;
    for (;;)
    {
        if (all(uint2(0u) == loop_bound))
        {
            break;
        }
        loop_bound -= uint2(uint(loop_bound.y == 0u), 1u);
        if (!(k < 37u))
        {
            break;
        }
        uint _606 = thread0 + 0u;
        float4 _612 = left_values(next_left0, k + (naga_mod(_606, 4u) * 4u));
        uint _616 = (naga_mod(_606, 4u) * 136u) + naga_div(_606, 4u);
        turned[min((_616 + 0u), 543u)] = _612.x;
        turned[min((_616 + 32u), 543u)] = _612.y;
        turned[min((_616 + 64u), 543u)] = _612.z;
        turned[min((_616 + 96u), 543u)] = _612.w;
        uint _637 = thread0 + 64u;
        float4 _643 = left_values(next_left64, k + (naga_mod(_637, 4u) * 4u));
        uint _647 = (naga_mod(_637, 4u) * 136u) + naga_div(_637, 4u);
        turned[min((_647 + 0u), 543u)] = _643.x;
        turned[min((_647 + 32u), 543u)] = _643.y;
        turned[min((_647 + 64u), 543u)] = _643.z;
        turned[min((_647 + 96u), 543u)] = _643.w;
        tiles[min((0u + (thread0 + 0u)), 127u)] = right_unpack(next_right0);
        tiles[min((0u + (thread0 + 64u)), 127u)] = right_unpack(next_right64);
        threadgroup_barrier(mem_flags::mem_threadgroup);
        if ((k + 16u) < 37u)
        {
            next_left0 = load_left(_540, (k + 16u) + (naga_mod(thread0 + 0u, 4u) * 4u), buffer0);
            next_left64 = load_left(_545, (k + 16u) + (naga_mod(thread0 + 64u, 4u) * 4u), buffer0);
            uint _708 = thread0 + 0u;
            next_right0 = load_right(0u, (k + 16u) + naga_div(_708, 8u), _521 + (naga_mod(_708, 8u) * 4u), buffer1);
            uint _719 = thread0 + 64u;
            next_right64 = load_right(0u, (k + 16u) + naga_div(_719, 8u), _521 + (naga_mod(_719, 8u) * 4u), buffer1);
        }
        uint _730 = (0u + (0u * 128u)) + _529;
        uint _731 = 4u * _535;
        uint _735 = min((_730 + 0u), 127u);
        sum0_0 = fma(float4(turned[min((_731 + 0u), 543u)]), tiles[_735], sum0_0);
        sum1_0 = fma(float4(turned[min((_731 + 1u), 543u)]), tiles[_735], sum1_0);
        sum2_0 = fma(float4(turned[min((_731 + 2u), 543u)]), tiles[_735], sum2_0);
        sum3_0 = fma(float4(turned[min((_731 + 3u), 543u)]), tiles[_735], sum3_0);
        uint _769 = min((_730 + 8u), 127u);
        sum0_0 = fma(float4(turned[min((_731 + 32u), 543u)]), tiles[_769], sum0_0);
        sum1_0 = fma(float4(turned[min((_731 + 33u), 543u)]), tiles[_769], sum1_0);
        sum2_0 = fma(float4(turned[min((_731 + 34u), 543u)]), tiles[_769], sum2_0);
        sum3_0 = fma(float4(turned[min((_731 + 35u), 543u)]), tiles[_769], sum3_0);
        uint _803 = min((_730 + 16u), 127u);
        sum0_0 = fma(float4(turned[min((_731 + 64u), 543u)]), tiles[_803], sum0_0);
        sum1_0 = fma(float4(turned[min((_731 + 65u), 543u)]), tiles[_803], sum1_0);
        sum2_0 = fma(float4(turned[min((_731 + 66u), 543u)]), tiles[_803], sum2_0);
        sum3_0 = fma(float4(turned[min((_731 + 67u), 543u)]), tiles[_803], sum3_0);
        uint _837 = min((_730 + 24u), 127u);
        sum0_0 = fma(float4(turned[min((_731 + 96u), 543u)]), tiles[_837], sum0_0);
        sum1_0 = fma(float4(turned[min((_731 + 97u), 543u)]), tiles[_837], sum1_0);
        sum2_0 = fma(float4(turned[min((_731 + 98u), 543u)]), tiles[_837], sum2_0);
        sum3_0 = fma(float4(turned[min((_731 + 99u), 543u)]), tiles[_837], sum3_0);
        uint _871 = min((_730 + 32u), 127u);
        sum0_0 = fma(float4(turned[min((_731 + 136u), 543u)]), tiles[_871], sum0_0);
        sum1_0 = fma(float4(turned[min((_731 + 137u), 543u)]), tiles[_871], sum1_0);
        sum2_0 = fma(float4(turned[min((_731 + 138u), 543u)]), tiles[_871], sum2_0);
        sum3_0 = fma(float4(turned[min((_731 + 139u), 543u)]), tiles[_871], sum3_0);
        uint _905 = min((_730 + 40u), 127u);
        sum0_0 = fma(float4(turned[min((_731 + 168u), 543u)]), tiles[_905], sum0_0);
        sum1_0 = fma(float4(turned[min((_731 + 169u), 543u)]), tiles[_905], sum1_0);
        sum2_0 = fma(float4(turned[min((_731 + 170u), 543u)]), tiles[_905], sum2_0);
        sum3_0 = fma(float4(turned[min((_731 + 171u), 543u)]), tiles[_905], sum3_0);
        uint _939 = min((_730 + 48u), 127u);
        sum0_0 = fma(float4(turned[min((_731 + 200u), 543u)]), tiles[_939], sum0_0);
        sum1_0 = fma(float4(turned[min((_731 + 201u), 543u)]), tiles[_939], sum1_0);
        sum2_0 = fma(float4(turned[min((_731 + 202u), 543u)]), tiles[_939], sum2_0);
        sum3_0 = fma(float4(turned[min((_731 + 203u), 543u)]), tiles[_939], sum3_0);
        uint _973 = min((_730 + 56u), 127u);
        sum0_0 = fma(float4(turned[min((_731 + 232u), 543u)]), tiles[_973], sum0_0);
        sum1_0 = fma(float4(turned[min((_731 + 233u), 543u)]), tiles[_973], sum1_0);
        sum2_0 = fma(float4(turned[min((_731 + 234u), 543u)]), tiles[_973], sum2_0);
        sum3_0 = fma(float4(turned[min((_731 + 235u), 543u)]), tiles[_973], sum3_0);
        uint _1007 = min((_730 + 64u), 127u);
        sum0_0 = fma(float4(turned[min((_731 + 272u), 543u)]), tiles[_1007], sum0_0);
        sum1_0 = fma(float4(turned[min((_731 + 273u), 543u)]), tiles[_1007], sum1_0);
        sum2_0 = fma(float4(turned[min((_731 + 274u), 543u)]), tiles[_1007], sum2_0);
        sum3_0 = fma(float4(turned[min((_731 + 275u), 543u)]), tiles[_1007], sum3_0);
        uint _1041 = min((_730 + 72u), 127u);
        sum0_0 = fma(float4(turned[min((_731 + 304u), 543u)]), tiles[_1041], sum0_0);
        sum1_0 = fma(float4(turned[min((_731 + 305u), 543u)]), tiles[_1041], sum1_0);
        sum2_0 = fma(float4(turned[min((_731 + 306u), 543u)]), tiles[_1041], sum2_0);
        sum3_0 = fma(float4(turned[min((_731 + 307u), 543u)]), tiles[_1041], sum3_0);
        uint _1075 = min((_730 + 80u), 127u);
        sum0_0 = fma(float4(turned[min((_731 + 336u), 543u)]), tiles[_1075], sum0_0);
        sum1_0 = fma(float4(turned[min((_731 + 337u), 543u)]), tiles[_1075], sum1_0);
        sum2_0 = fma(float4(turned[min((_731 + 338u), 543u)]), tiles[_1075], sum2_0);
        sum3_0 = fma(float4(turned[min((_731 + 339u), 543u)]), tiles[_1075], sum3_0);
        uint _1109 = min((_730 + 88u), 127u);
        sum0_0 = fma(float4(turned[min((_731 + 368u), 543u)]), tiles[_1109], sum0_0);
        sum1_0 = fma(float4(turned[min((_731 + 369u), 543u)]), tiles[_1109], sum1_0);
        sum2_0 = fma(float4(turned[min((_731 + 370u), 543u)]), tiles[_1109], sum2_0);
        sum3_0 = fma(float4(turned[min((_731 + 371u), 543u)]), tiles[_1109], sum3_0);
        uint _1143 = min((_730 + 96u), 127u);
        sum0_0 = fma(float4(turned[min((_731 + 408u), 543u)]), tiles[_1143], sum0_0);
        sum1_0 = fma(float4(turned[min((_731 + 409u), 543u)]), tiles[_1143], sum1_0);
        sum2_0 = fma(float4(turned[min((_731 + 410u), 543u)]), tiles[_1143], sum2_0);
        sum3_0 = fma(float4(turned[min((_731 + 411u), 543u)]), tiles[_1143], sum3_0);
        uint _1177 = min((_730 + 104u), 127u);
        sum0_0 = fma(float4(turned[min((_731 + 440u), 543u)]), tiles[_1177], sum0_0);
        sum1_0 = fma(float4(turned[min((_731 + 441u), 543u)]), tiles[_1177], sum1_0);
        sum2_0 = fma(float4(turned[min((_731 + 442u), 543u)]), tiles[_1177], sum2_0);
        sum3_0 = fma(float4(turned[min((_731 + 443u), 543u)]), tiles[_1177], sum3_0);
        uint _1211 = min((_730 + 112u), 127u);
        sum0_0 = fma(float4(turned[min((_731 + 472u), 543u)]), tiles[_1211], sum0_0);
        sum1_0 = fma(float4(turned[min((_731 + 473u), 543u)]), tiles[_1211], sum1_0);
        sum2_0 = fma(float4(turned[min((_731 + 474u), 543u)]), tiles[_1211], sum2_0);
        sum3_0 = fma(float4(turned[min((_731 + 475u), 543u)]), tiles[_1211], sum3_0);
        uint _1245 = min((_730 + 120u), 127u);
        sum0_0 = fma(float4(turned[min((_731 + 504u), 543u)]), tiles[_1245], sum0_0);
        sum1_0 = fma(float4(turned[min((_731 + 505u), 543u)]), tiles[_1245], sum1_0);
        sum2_0 = fma(float4(turned[min((_731 + 506u), 543u)]), tiles[_1245], sum2_0);
        sum3_0 = fma(float4(turned[min((_731 + 507u), 543u)]), tiles[_1245], sum3_0);
        threadgroup_barrier(mem_flags::mem_threadgroup);
        k += 16u;
        continue;
    }
    uint _1280 = (_524 + (4u * _535)) + 0u;
    uint _1283 = _521 + (4u * (_529 + 0u));
    uint _1286 = (_524 + (4u * _535)) + 1u;
    uint _1289 = _521 + (4u * (_529 + 0u));
    uint _1292 = (_524 + (4u * _535)) + 2u;
    uint _1295 = _521 + (4u * (_529 + 0u));
    uint _1298 = (_524 + (4u * _535)) + 3u;
    uint _1301 = _521 + (4u * (_529 + 0u));
    float4 _1303 = finish(layer, 0u, _1280, _1283, sum0_0, buffer2, unknown_zero);
    float4 _1305 = finish(layer, 0u, _1286, _1289, sum1_0, buffer2, unknown_zero);
    float4 _1307 = finish(layer, 0u, _1292, _1295, sum2_0, buffer2, unknown_zero);
    float4 _1309 = finish(layer, 0u, _1298, _1301, sum3_0, buffer2, unknown_zero);
    store(layer, 0u, _1280, _1283, _1303, buffer3);
    store(layer, 0u, _1286, _1289, _1305, buffer3);
    store(layer, 0u, _1292, _1295, _1307, buffer3);
    store(layer, 0u, _1298, _1301, _1309, buffer3);
}

kernel void main0(const device _27& buffer0 [[buffer(0)]], const device _30& buffer1 [[buffer(1)]], const device _35& buffer2 [[buffer(2)]], device _41& buffer3 [[buffer(3)]], uint3 gl_WorkGroupID [[threadgroup_position_in_grid]], uint3 gl_NumWorkGroups [[threadgroups_per_grid]], uint gl_LocalInvocationIndex [[thread_index_in_threadgroup]])
{
    threadgroup float turned[544];
    threadgroup float4 tiles[128];
    uint unknown_zero = 0u;
    unknown_zero = naga_div(gl_WorkGroupID.y, gl_NumWorkGroups.y);
    run(gl_WorkGroupID.x, gl_LocalInvocationIndex, gl_WorkGroupID.z, gl_NumWorkGroups.z, turned, buffer0, buffer1, tiles, buffer2, unknown_zero, buffer3);
}
