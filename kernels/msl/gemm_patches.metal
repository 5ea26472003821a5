// Generated from kernels/wgsl/gemm.wgsl by scripts/generate-msl. Do not edit.
// Threads per threadgroup: 64
// WGSL digest: b8f27a66f1c2270a99218fa732769c291d6ee6241c64b1e6119a13fd5c18d1f3

#pragma clang diagnostic ignored "-Wmissing-prototypes"

#include <metal_stdlib>
#include <simd/simd.h>

using namespace metal;

struct Origin
{
    uint image;
    uint at0;
    uint at1;
};

struct Sizes
{
    uint at0;
    uint at1;
    uint at2;
    uint at3;
    uint at4;
    uint at5;
    uint at6;
    uint at7;
};

struct LeftRow
{
    Origin origin;
    uint first_channel;
};

struct Wide4
{
    uint4 front;
    uint4 back;
};

struct _29
{
    Sizes _m0;
};

struct _32
{
    float4 _m0[1];
};

struct _35
{
    float4 _m0[1];
};

struct _40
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
Origin origin_of(uint pixel, constant _29& sizes)
{
    Origin origin = Origin{ 0u, 0u, 0u };
    uint rest = 0u;
    rest = pixel;
    origin.at1 = (naga_mod(rest, sizes._m0.at0) * 2u) - 0u;
    rest = naga_div(rest, sizes._m0.at0);
    origin.at0 = (naga_mod(rest, sizes._m0.at1) * 1u) - 1u;
    rest = naga_div(rest, sizes._m0.at1);
    origin.image = rest;
    return origin;
}

static inline __attribute__((always_inline))
LeftRow left_row(uint batch, uint row, constant _29& sizes)
{
    return LeftRow{ origin_of(row, sizes), batch * 4u };
}

static inline __attribute__((always_inline))
uint left_address(uint image, uint at0, uint at1, uint channel, constant _29& sizes)
{
    return ((0u + (at0 * sizes._m0.at6)) + (at1 * 2u)) + (naga_div(channel, 4u) * 1u);
}

static inline __attribute__((always_inline))
float4 left_fetch(uint image, uint at0, uint at1, uint channel, constant _29& sizes, const device _32& buffer0)
{
    return buffer0._m0[left_address(image, at0, at1, channel, sizes)];
}

static inline __attribute__((always_inline))
float4 left_quad(LeftRow row, uint k, constant _29& sizes, const device _32& buffer0)
{
    uint rest = 0u;
    bool inside = true;
    float4 value = float4(0.0);
    rest = k;
    uint _166 = naga_mod(rest, 4u);
    rest = naga_div(rest, 4u);
    uint _170 = naga_mod(rest, 3u);
    rest = naga_div(rest, 3u);
    uint _177 = row.origin.at0 + (rest * 1u);
    inside = inside && (_177 < sizes._m0.at1);
    uint _186 = row.origin.at1 + (_170 * 1u);
    inside = inside && (_186 < sizes._m0.at2);
    if (inside)
    {
        value = left_fetch(row.origin.image, _177, _186, row.first_channel + _166, sizes, buffer0);
    }
    return value;
}

static inline __attribute__((always_inline))
float4 load_left(LeftRow row, uint k, constant _29& sizes, const device _32& buffer0)
{
    float4 value = float4(0.0);
    if (k < 36u)
    {
        value = left_quad(row, k, sizes, buffer0);
    }
    return value;
}

static inline __attribute__((always_inline))
uint right_address(uint batch, uint k, uint column)
{
    return ((0u + (batch * 36u)) + (k * 1u)) + (naga_div(column, 4u) * 1u);
}

static inline __attribute__((always_inline))
float4 right_fetch(uint batch, uint k, uint column, const device _35& buffer1)
{
    return buffer1._m0[right_address(batch, k, column)];
}

static inline __attribute__((always_inline))
float4 load_right(uint batch, uint k, uint column, const device _35& buffer1)
{
    float4 value = float4(0.0);
    if (k < 36u)
    {
        value = right_fetch(batch, k, min(column, 0u), buffer1);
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
    return left_unpack(held);
}

static inline __attribute__((always_inline))
float4 right_unpack(float4 held)
{
    return held;
}

static inline __attribute__((always_inline))
float finish_lane(float carried0)
{
    return carried0;
}

static inline __attribute__((always_inline))
float4 finish(uint any_layer, uint any_row, uint any_batch, uint any_column, float4 carried0)
{
    return float4(finish_lane(carried0.x), finish_lane(carried0.y), finish_lane(carried0.z), finish_lane(carried0.w));
}

static inline __attribute__((always_inline))
uint store_address(uint layer, uint row, uint batch, uint column)
{
    return ((0u + (row * 2u)) + (batch * 1u)) + (naga_div(column, 4u) * 1u);
}

static inline __attribute__((always_inline))
void store_at(uint at, float4 value, device _40& buffer2)
{
    buffer2._m0[at] = value;
}

static inline __attribute__((always_inline))
void store(uint layer, uint row, uint batch, uint column, float4 value, constant _29& sizes, device _40& buffer2)
{
    bool _330 = false;
    bool _332 = false;
    if (row < sizes._m0.at7)
    {
        _330 = batch < 2u;
    }
    else
    {
        _330 = false;
    }
    if (_330)
    {
        _332 = column < 4u;
    }
    else
    {
        _332 = false;
    }
    if (_332)
    {
        store_at(store_address(layer, row, batch, column), value, buffer2);
        return;
    }
    else
    {
        return;
    }
}

static inline __attribute__((always_inline))
void run(uint group, uint thread0, uint layer, uint layers, threadgroup float (&turned)[1056], constant _29& sizes, const device _32& buffer0, const device _35& buffer1, threadgroup float4 (&tiles)[64], device _40& buffer2)
{
    float4 next_left128 = float4(0.0);
    float4 sum3_0 = float4(0.0);
    float4 sum0_0 = float4(0.0);
    float4 next_left192 = float4(0.0);
    float4 next_left0 = float4(0.0);
    float4 sum1_0 = float4(0.0);
    float4 next_right0 = float4(0.0);
    float4 next_left64 = float4(0.0);
    float4 sum2_0 = float4(0.0);
    uint2 loop_bound = uint2(4294967295u);
    uint _454 = naga_mod(group, 1u);
    uint _455 = _454 * 16u;
    uint _459 = naga_mod(naga_div(group, 1u), sizes._m0.at3);
    uint _460 = _459 * 64u;
    uint _463 = naga_div(group, sizes._m0.at3);
    uint _466 = naga_mod(thread0, 2u);
    uint _468 = naga_mod(naga_div(thread0, 4u), 2u);
    uint _470 = _466 + (_468 * 2u);
    uint _472 = naga_mod(naga_div(thread0, 2u), 2u);
    uint _474 = naga_mod(naga_div(thread0, 8u), 8u);
    uint _476 = _472 + (_474 * 2u);
    LeftRow _481 = left_row(_463, min((_460 + naga_div(thread0 + 0u, 4u)), sizes._m0.at4), sizes);
    LeftRow _486 = left_row(_463, min((_460 + naga_div(thread0 + 64u, 4u)), sizes._m0.at4), sizes);
    LeftRow _491 = left_row(_463, min((_460 + naga_div(thread0 + 128u, 4u)), sizes._m0.at4), sizes);
    LeftRow _496 = left_row(_463, min((_460 + naga_div(thread0 + 192u, 4u)), sizes._m0.at4), sizes);
    next_left0 = load_left(_481, 0u + (naga_mod(thread0 + 0u, 4u) * 4u), sizes, buffer0);
    next_left64 = load_left(_486, 0u + (naga_mod(thread0 + 64u, 4u) * 4u), sizes, buffer0);
    next_left128 = load_left(_491, 0u + (naga_mod(thread0 + 128u, 4u) * 4u), sizes, buffer0);
    next_left192 = load_left(_496, 0u + (naga_mod(thread0 + 192u, 4u) * 4u), sizes, buffer0);
    uint _527 = thread0 + 0u;
    next_right0 = load_right(_463, 0u + naga_div(_527, 4u), _455 + (naga_mod(_527, 4u) * 4u), buffer1);
    uint k = 0u;
    for (;;)
    {
        if (all(uint2(0u) == loop_bound))
        {
            break;
        }
        loop_bound -= uint2(uint(loop_bound.y == 0u), 1u);
        if (!(k < 36u))
        {
            break;
        }
        uint _562 = thread0 + 0u;
        float4 _568 = left_values(next_left0, k + (naga_mod(_562, 4u) * 4u));
        uint _572 = (naga_mod(_562, 4u) * 264u) + naga_div(_562, 4u);
        turned[min((_572 + 0u), 1055u)] = _568.x;
        turned[min((_572 + 64u), 1055u)] = _568.y;
        turned[min((_572 + 128u), 1055u)] = _568.z;
        turned[min((_572 + 192u), 1055u)] = _568.w;
        uint _593 = thread0 + 64u;
        float4 _599 = left_values(next_left64, k + (naga_mod(_593, 4u) * 4u));
        uint _603 = (naga_mod(_593, 4u) * 264u) + naga_div(_593, 4u);
        turned[min((_603 + 0u), 1055u)] = _599.x;
        turned[min((_603 + 64u), 1055u)] = _599.y;
        turned[min((_603 + 128u), 1055u)] = _599.z;
        turned[min((_603 + 192u), 1055u)] = _599.w;
        uint _622 = thread0 + 128u;
        float4 _628 = left_values(next_left128, k + (naga_mod(_622, 4u) * 4u));
        uint _632 = (naga_mod(_622, 4u) * 264u) + naga_div(_622, 4u);
        turned[min((_632 + 0u), 1055u)] = _628.x;
        turned[min((_632 + 64u), 1055u)] = _628.y;
        turned[min((_632 + 128u), 1055u)] = _628.z;
        turned[min((_632 + 192u), 1055u)] = _628.w;
        uint _651 = thread0 + 192u;
        float4 _657 = left_values(next_left192, k + (naga_mod(_651, 4u) * 4u));
        uint _661 = (naga_mod(_651, 4u) * 264u) + naga_div(_651, 4u);
        turned[min((_661 + 0u), 1055u)] = _657.x;
        turned[min((_661 + 64u), 1055u)] = _657.y;
        turned[min((_661 + 128u), 1055u)] = _657.z;
        turned[min((_661 + 192u), 1055u)] = _657.w;
        tiles[min((0u + (thread0 + 0u)), 63u)] = right_unpack(next_right0);
        threadgroup_barrier(mem_flags::mem_threadgroup);
        if ((k + 16u) < 36u)
        {
            next_left0 = load_left(_481, (k + 16u) + (naga_mod(thread0 + 0u, 4u) * 4u), sizes, buffer0);
            next_left64 = load_left(_486, (k + 16u) + (naga_mod(thread0 + 64u, 4u) * 4u), sizes, buffer0);
            next_left128 = load_left(_491, (k + 16u) + (naga_mod(thread0 + 128u, 4u) * 4u), sizes, buffer0);
            next_left192 = load_left(_496, (k + 16u) + (naga_mod(thread0 + 192u, 4u) * 4u), sizes, buffer0);
            uint _731 = thread0 + 0u;
            next_right0 = load_right(_463, (k + 16u) + naga_div(_731, 4u), _455 + (naga_mod(_731, 4u) * 4u), buffer1);
        }
        uint _742 = (0u + (0u * 64u)) + _470;
        uint _743 = 4u * _476;
        uint _747 = min((_742 + 0u), 63u);
        sum0_0 = fma(float4(turned[min((_743 + 0u), 1055u)]), tiles[_747], sum0_0);
        sum1_0 = fma(float4(turned[min((_743 + 1u), 1055u)]), tiles[_747], sum1_0);
        sum2_0 = fma(float4(turned[min((_743 + 2u), 1055u)]), tiles[_747], sum2_0);
        sum3_0 = fma(float4(turned[min((_743 + 3u), 1055u)]), tiles[_747], sum3_0);
        uint _781 = min((_742 + 4u), 63u);
        sum0_0 = fma(float4(turned[min((_743 + 64u), 1055u)]), tiles[_781], sum0_0);
        sum1_0 = fma(float4(turned[min((_743 + 65u), 1055u)]), tiles[_781], sum1_0);
        sum2_0 = fma(float4(turned[min((_743 + 66u), 1055u)]), tiles[_781], sum2_0);
        sum3_0 = fma(float4(turned[min((_743 + 67u), 1055u)]), tiles[_781], sum3_0);
        uint _815 = min((_742 + 8u), 63u);
        sum0_0 = fma(float4(turned[min((_743 + 128u), 1055u)]), tiles[_815], sum0_0);
        sum1_0 = fma(float4(turned[min((_743 + 129u), 1055u)]), tiles[_815], sum1_0);
        sum2_0 = fma(float4(turned[min((_743 + 130u), 1055u)]), tiles[_815], sum2_0);
        sum3_0 = fma(float4(turned[min((_743 + 131u), 1055u)]), tiles[_815], sum3_0);
        uint _849 = min((_742 + 12u), 63u);
        sum0_0 = fma(float4(turned[min((_743 + 192u), 1055u)]), tiles[_849], sum0_0);
        sum1_0 = fma(float4(turned[min((_743 + 193u), 1055u)]), tiles[_849], sum1_0);
        sum2_0 = fma(float4(turned[min((_743 + 194u), 1055u)]), tiles[_849], sum2_0);
        sum3_0 = fma(float4(turned[min((_743 + 195u), 1055u)]), tiles[_849], sum3_0);
        uint _883 = min((_742 + 16u), 63u);
        sum0_0 = fma(float4(turned[min((_743 + 264u), 1055u)]), tiles[_883], sum0_0);
        sum1_0 = fma(float4(turned[min((_743 + 265u), 1055u)]), tiles[_883], sum1_0);
        sum2_0 = fma(float4(turned[min((_743 + 266u), 1055u)]), tiles[_883], sum2_0);
        sum3_0 = fma(float4(turned[min((_743 + 267u), 1055u)]), tiles[_883], sum3_0);
        uint _917 = min((_742 + 20u), 63u);
        sum0_0 = fma(float4(turned[min((_743 + 328u), 1055u)]), tiles[_917], sum0_0);
        sum1_0 = fma(float4(turned[min((_743 + 329u), 1055u)]), tiles[_917], sum1_0);
        sum2_0 = fma(float4(turned[min((_743 + 330u), 1055u)]), tiles[_917], sum2_0);
        sum3_0 = fma(float4(turned[min((_743 + 331u), 1055u)]), tiles[_917], sum3_0);
        uint _951 = min((_742 + 24u), 63u);
        sum0_0 = fma(float4(turned[min((_743 + 392u), 1055u)]), tiles[_951], sum0_0);
        sum1_0 = fma(float4(turned[min((_743 + 393u), 1055u)]), tiles[_951], sum1_0);
        sum2_0 = fma(float4(turned[min((_743 + 394u), 1055u)]), tiles[_951], sum2_0);
        sum3_0 = fma(float4(turned[min((_743 + 395u), 1055u)]), tiles[_951], sum3_0);
        uint _985 = min((_742 + 28u), 63u);
        sum0_0 = fma(float4(turned[min((_743 + 456u), 1055u)]), tiles[_985], sum0_0);
        sum1_0 = fma(float4(turned[min((_743 + 457u), 1055u)]), tiles[_985], sum1_0);
        sum2_0 = fma(float4(turned[min((_743 + 458u), 1055u)]), tiles[_985], sum2_0);
        sum3_0 = fma(float4(turned[min((_743 + 459u), 1055u)]), tiles[_985], sum3_0);
        uint _1019 = min((_742 + 32u), 63u);
        sum0_0 = fma(float4(turned[min((_743 + 528u), 1055u)]), tiles[_1019], sum0_0);
        sum1_0 = fma(float4(turned[min((_743 + 529u), 1055u)]), tiles[_1019], sum1_0);
        sum2_0 = fma(float4(turned[min((_743 + 530u), 1055u)]), tiles[_1019], sum2_0);
        sum3_0 = fma(float4(turned[min((_743 + 531u), 1055u)]), tiles[_1019], sum3_0);
        uint _1053 = min((_742 + 36u), 63u);
        sum0_0 = fma(float4(turned[min((_743 + 592u), 1055u)]), tiles[_1053], sum0_0);
        sum1_0 = fma(float4(turned[min((_743 + 593u), 1055u)]), tiles[_1053], sum1_0);
        sum2_0 = fma(float4(turned[min((_743 + 594u), 1055u)]), tiles[_1053], sum2_0);
        sum3_0 = fma(float4(turned[min((_743 + 595u), 1055u)]), tiles[_1053], sum3_0);
        uint _1087 = min((_742 + 40u), 63u);
        sum0_0 = fma(float4(turned[min((_743 + 656u), 1055u)]), tiles[_1087], sum0_0);
        sum1_0 = fma(float4(turned[min((_743 + 657u), 1055u)]), tiles[_1087], sum1_0);
        sum2_0 = fma(float4(turned[min((_743 + 658u), 1055u)]), tiles[_1087], sum2_0);
        sum3_0 = fma(float4(turned[min((_743 + 659u), 1055u)]), tiles[_1087], sum3_0);
        uint _1121 = min((_742 + 44u), 63u);
        sum0_0 = fma(float4(turned[min((_743 + 720u), 1055u)]), tiles[_1121], sum0_0);
        sum1_0 = fma(float4(turned[min((_743 + 721u), 1055u)]), tiles[_1121], sum1_0);
        sum2_0 = fma(float4(turned[min((_743 + 722u), 1055u)]), tiles[_1121], sum2_0);
        sum3_0 = fma(float4(turned[min((_743 + 723u), 1055u)]), tiles[_1121], sum3_0);
        uint _1155 = min((_742 + 48u), 63u);
        sum0_0 = fma(float4(turned[min((_743 + 792u), 1055u)]), tiles[_1155], sum0_0);
        sum1_0 = fma(float4(turned[min((_743 + 793u), 1055u)]), tiles[_1155], sum1_0);
        sum2_0 = fma(float4(turned[min((_743 + 794u), 1055u)]), tiles[_1155], sum2_0);
        sum3_0 = fma(float4(turned[min((_743 + 795u), 1055u)]), tiles[_1155], sum3_0);
        uint _1189 = min((_742 + 52u), 63u);
        sum0_0 = fma(float4(turned[min((_743 + 856u), 1055u)]), tiles[_1189], sum0_0);
        sum1_0 = fma(float4(turned[min((_743 + 857u), 1055u)]), tiles[_1189], sum1_0);
        sum2_0 = fma(float4(turned[min((_743 + 858u), 1055u)]), tiles[_1189], sum2_0);
        sum3_0 = fma(float4(turned[min((_743 + 859u), 1055u)]), tiles[_1189], sum3_0);
        uint _1223 = min((_742 + 56u), 63u);
        sum0_0 = fma(float4(turned[min((_743 + 920u), 1055u)]), tiles[_1223], sum0_0);
        sum1_0 = fma(float4(turned[min((_743 + 921u), 1055u)]), tiles[_1223], sum1_0);
        sum2_0 = fma(float4(turned[min((_743 + 922u), 1055u)]), tiles[_1223], sum2_0);
        sum3_0 = fma(float4(turned[min((_743 + 923u), 1055u)]), tiles[_1223], sum3_0);
        uint _1257 = min((_742 + 60u), 63u);
        sum0_0 = fma(float4(turned[min((_743 + 984u), 1055u)]), tiles[_1257], sum0_0);
        sum1_0 = fma(float4(turned[min((_743 + 985u), 1055u)]), tiles[_1257], sum1_0);
        sum2_0 = fma(float4(turned[min((_743 + 986u), 1055u)]), tiles[_1257], sum2_0);
        sum3_0 = fma(float4(turned[min((_743 + 987u), 1055u)]), tiles[_1257], sum3_0);
        threadgroup_barrier(mem_flags::mem_threadgroup);
        k += 16u;
        continue;
    }
    uint _1292 = (_460 + (4u * _476)) + 0u;
    uint _1295 = _455 + (4u * (_470 + 0u));
    uint _1298 = (_460 + (4u * _476)) + 1u;
    uint _1301 = _455 + (4u * (_470 + 0u));
    uint _1304 = (_460 + (4u * _476)) + 2u;
    uint _1307 = _455 + (4u * (_470 + 0u));
    uint _1310 = (_460 + (4u * _476)) + 3u;
    uint _1313 = _455 + (4u * (_470 + 0u));
    store(layer, _1292, _463, _1295, finish(layer, _1292, _463, _1295, sum0_0), sizes, buffer2);
    store(layer, _1298, _463, _1301, finish(layer, _1298, _463, _1301, sum1_0), sizes, buffer2);
    store(layer, _1304, _463, _1307, finish(layer, _1304, _463, _1307, sum2_0), sizes, buffer2);
    store(layer, _1310, _463, _1313, finish(layer, _1310, _463, _1313, sum3_0), sizes, buffer2);
}

kernel void main0(const device _32& buffer0 [[buffer(0)]], const device _35& buffer1 [[buffer(1)]], device _40& buffer2 [[buffer(2)]], constant _29& sizes [[buffer(3)]], uint3 gl_WorkGroupID [[threadgroup_position_in_grid]], uint3 gl_NumWorkGroups [[threadgroups_per_grid]], uint gl_LocalInvocationIndex [[thread_index_in_threadgroup]])
{
    threadgroup float turned[1056];
    threadgroup float4 tiles[64];
    uint unknown_zero = 0u;
    unknown_zero = naga_div(gl_WorkGroupID.y, gl_NumWorkGroups.y);
    uint _2680 = (gl_WorkGroupID.y * gl_NumWorkGroups.x) + gl_WorkGroupID.x;
    if (_2680 < sizes._m0.at5)
    {
        run(_2680, gl_LocalInvocationIndex, gl_WorkGroupID.z, gl_NumWorkGroups.z, turned, sizes, buffer0, buffer1, tiles, buffer2);
        return;
    }
    else
    {
        return;
    }
}
