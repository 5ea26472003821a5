// Generated from kernels/wgsl/gemm.wgsl by scripts/generate-msl. Do not edit.
// Threads per threadgroup: 64
// WGSL digest: c44d212530ee3b5450e9e999186504d49f925fb1b7c96e2027417f0059aff169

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

struct _35
{
    float4 _m0[1];
};

struct _38
{
    float4 _m0[1];
};

struct _43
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
Origin origin_of(uint pixel, constant _29& sizes, thread uint& unknown_zero)
{
    Origin origin = Origin{ 0u, 0u, 0u };
    uint rest = 0u;
    rest = pixel;
    origin.at1 = (naga_mod(rest, sizes._m0.at0) * 2u) - 0u;
    origin.at1 += unknown_zero;
    rest = naga_div(rest, sizes._m0.at0);
    origin.at0 = (naga_mod(rest, sizes._m0.at1) * 1u) - 1u;
    origin.at0 += unknown_zero;
    rest = naga_div(rest, sizes._m0.at1);
    origin.image = rest;
    return origin;
}

static inline __attribute__((always_inline))
LeftRow left_row(uint batch, uint row, constant _29& sizes, thread uint& unknown_zero)
{
    return LeftRow{ origin_of(row, sizes, unknown_zero), batch * 4u };
}

static inline __attribute__((always_inline))
uint left_address(uint image, uint at0, uint at1, uint channel, constant _29& sizes)
{
    return ((0u + (at0 * sizes._m0.at6)) + (at1 * 2u)) + (naga_div(channel, 4u) * 1u);
}

static inline __attribute__((always_inline))
float4 left_fetch(uint image, uint at0, uint at1, uint channel, constant _29& sizes, const device _35& buffer0)
{
    return buffer0._m0[left_address(image, at0, at1, channel, sizes)];
}

static inline __attribute__((always_inline))
float4 left_quad(LeftRow row, uint k, constant _29& sizes, const device _35& buffer0)
{
    uint rest = 0u;
    bool inside = true;
    float4 value = float4(0.0);
    rest = k;
    uint _176 = naga_mod(rest, 4u);
    rest = naga_div(rest, 4u);
    uint _180 = naga_mod(rest, 3u);
    rest = naga_div(rest, 3u);
    uint _187 = row.origin.at0 + (rest * 1u);
    inside = inside && (_187 < sizes._m0.at1);
    uint _196 = row.origin.at1 + (_180 * 1u);
    inside = inside && (_196 < sizes._m0.at2);
    if (inside)
    {
        value = left_fetch(row.origin.image, _187, _196, row.first_channel + _176, sizes, buffer0);
    }
    return value;
}

static inline __attribute__((always_inline))
float4 load_left(LeftRow row, uint k, constant _29& sizes, const device _35& buffer0)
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
float4 right_fetch(uint batch, uint k, uint column, const device _38& buffer1)
{
    return buffer1._m0[right_address(batch, k, column)];
}

static inline __attribute__((always_inline))
float4 load_right(uint batch, uint k, uint column, const device _38& buffer1)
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
void store_at(uint at, float4 value, device _43& buffer2)
{
    buffer2._m0[at] = value;
}

static inline __attribute__((always_inline))
void store(uint layer, uint row, uint batch, uint column, float4 value, constant _29& sizes, device _43& buffer2)
{
    bool _340 = false;
    bool _342 = false;
    if (row < sizes._m0.at7)
    {
        _340 = batch < 2u;
    }
    else
    {
        _340 = false;
    }
    if (_340)
    {
        _342 = column < 4u;
    }
    else
    {
        _342 = false;
    }
    if (_342)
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
void run(uint group, uint thread0, uint layer, uint layers, threadgroup float (&turned)[1056], constant _29& sizes, thread uint& unknown_zero, const device _35& buffer0, const device _38& buffer1, threadgroup float4 (&tiles)[64], device _43& buffer2)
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
    uint _464 = naga_mod(group, 1u);
    uint _465 = _464 * 16u;
    uint _469 = naga_mod(naga_div(group, 1u), sizes._m0.at3);
    uint _470 = _469 * 64u;
    uint _473 = naga_div(group, sizes._m0.at3);
    uint _476 = naga_mod(thread0, 2u);
    uint _478 = naga_mod(naga_div(thread0, 4u), 2u);
    uint _480 = _476 + (_478 * 2u);
    uint _482 = naga_mod(naga_div(thread0, 2u), 2u);
    uint _484 = naga_mod(naga_div(thread0, 8u), 8u);
    uint _486 = _482 + (_484 * 2u);
    LeftRow _491 = left_row(_473, min((_470 + naga_div(thread0 + 0u, 4u)), sizes._m0.at4), sizes, unknown_zero);
    LeftRow _496 = left_row(_473, min((_470 + naga_div(thread0 + 64u, 4u)), sizes._m0.at4), sizes, unknown_zero);
    LeftRow _501 = left_row(_473, min((_470 + naga_div(thread0 + 128u, 4u)), sizes._m0.at4), sizes, unknown_zero);
    LeftRow _506 = left_row(_473, min((_470 + naga_div(thread0 + 192u, 4u)), sizes._m0.at4), sizes, unknown_zero);
    next_left0 = load_left(_491, 0u + (naga_mod(thread0 + 0u, 4u) * 4u), sizes, buffer0);
    next_left64 = load_left(_496, 0u + (naga_mod(thread0 + 64u, 4u) * 4u), sizes, buffer0);
    next_left128 = load_left(_501, 0u + (naga_mod(thread0 + 128u, 4u) * 4u), sizes, buffer0);
    next_left192 = load_left(_506, 0u + (naga_mod(thread0 + 192u, 4u) * 4u), sizes, buffer0);
    uint _537 = thread0 + 0u;
    next_right0 = load_right(_473, 0u + naga_div(_537, 4u), _465 + (naga_mod(_537, 4u) * 4u), buffer1);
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
        uint _572 = thread0 + 0u;
        float4 _578 = left_values(next_left0, k + (naga_mod(_572, 4u) * 4u));
        uint _582 = (naga_mod(_572, 4u) * 264u) + naga_div(_572, 4u);
        turned[min((_582 + 0u), 1055u)] = _578.x;
        turned[min((_582 + 64u), 1055u)] = _578.y;
        turned[min((_582 + 128u), 1055u)] = _578.z;
        turned[min((_582 + 192u), 1055u)] = _578.w;
        uint _603 = thread0 + 64u;
        float4 _609 = left_values(next_left64, k + (naga_mod(_603, 4u) * 4u));
        uint _613 = (naga_mod(_603, 4u) * 264u) + naga_div(_603, 4u);
        turned[min((_613 + 0u), 1055u)] = _609.x;
        turned[min((_613 + 64u), 1055u)] = _609.y;
        turned[min((_613 + 128u), 1055u)] = _609.z;
        turned[min((_613 + 192u), 1055u)] = _609.w;
        uint _632 = thread0 + 128u;
        float4 _638 = left_values(next_left128, k + (naga_mod(_632, 4u) * 4u));
        uint _642 = (naga_mod(_632, 4u) * 264u) + naga_div(_632, 4u);
        turned[min((_642 + 0u), 1055u)] = _638.x;
        turned[min((_642 + 64u), 1055u)] = _638.y;
        turned[min((_642 + 128u), 1055u)] = _638.z;
        turned[min((_642 + 192u), 1055u)] = _638.w;
        uint _661 = thread0 + 192u;
        float4 _667 = left_values(next_left192, k + (naga_mod(_661, 4u) * 4u));
        uint _671 = (naga_mod(_661, 4u) * 264u) + naga_div(_661, 4u);
        turned[min((_671 + 0u), 1055u)] = _667.x;
        turned[min((_671 + 64u), 1055u)] = _667.y;
        turned[min((_671 + 128u), 1055u)] = _667.z;
        turned[min((_671 + 192u), 1055u)] = _667.w;
        tiles[min((0u + (thread0 + 0u)), 63u)] = right_unpack(next_right0);
        threadgroup_barrier(mem_flags::mem_threadgroup);
        if ((k + 16u) < 36u)
        {
            next_left0 = load_left(_491, (k + 16u) + (naga_mod(thread0 + 0u, 4u) * 4u), sizes, buffer0);
            next_left64 = load_left(_496, (k + 16u) + (naga_mod(thread0 + 64u, 4u) * 4u), sizes, buffer0);
            next_left128 = load_left(_501, (k + 16u) + (naga_mod(thread0 + 128u, 4u) * 4u), sizes, buffer0);
            next_left192 = load_left(_506, (k + 16u) + (naga_mod(thread0 + 192u, 4u) * 4u), sizes, buffer0);
            uint _741 = thread0 + 0u;
            next_right0 = load_right(_473, (k + 16u) + naga_div(_741, 4u), _465 + (naga_mod(_741, 4u) * 4u), buffer1);
        }
        uint _752 = (0u + (0u * 64u)) + _480;
        uint _753 = 4u * _486;
        uint _757 = min((_752 + 0u), 63u);
        sum0_0 = fma(float4(turned[min((_753 + 0u), 1055u)]), tiles[_757], sum0_0);
        sum1_0 = fma(float4(turned[min((_753 + 1u), 1055u)]), tiles[_757], sum1_0);
        sum2_0 = fma(float4(turned[min((_753 + 2u), 1055u)]), tiles[_757], sum2_0);
        sum3_0 = fma(float4(turned[min((_753 + 3u), 1055u)]), tiles[_757], sum3_0);
        uint _791 = min((_752 + 4u), 63u);
        sum0_0 = fma(float4(turned[min((_753 + 64u), 1055u)]), tiles[_791], sum0_0);
        sum1_0 = fma(float4(turned[min((_753 + 65u), 1055u)]), tiles[_791], sum1_0);
        sum2_0 = fma(float4(turned[min((_753 + 66u), 1055u)]), tiles[_791], sum2_0);
        sum3_0 = fma(float4(turned[min((_753 + 67u), 1055u)]), tiles[_791], sum3_0);
        uint _825 = min((_752 + 8u), 63u);
        sum0_0 = fma(float4(turned[min((_753 + 128u), 1055u)]), tiles[_825], sum0_0);
        sum1_0 = fma(float4(turned[min((_753 + 129u), 1055u)]), tiles[_825], sum1_0);
        sum2_0 = fma(float4(turned[min((_753 + 130u), 1055u)]), tiles[_825], sum2_0);
        sum3_0 = fma(float4(turned[min((_753 + 131u), 1055u)]), tiles[_825], sum3_0);
        uint _859 = min((_752 + 12u), 63u);
        sum0_0 = fma(float4(turned[min((_753 + 192u), 1055u)]), tiles[_859], sum0_0);
        sum1_0 = fma(float4(turned[min((_753 + 193u), 1055u)]), tiles[_859], sum1_0);
        sum2_0 = fma(float4(turned[min((_753 + 194u), 1055u)]), tiles[_859], sum2_0);
        sum3_0 = fma(float4(turned[min((_753 + 195u), 1055u)]), tiles[_859], sum3_0);
        uint _893 = min((_752 + 16u), 63u);
        sum0_0 = fma(float4(turned[min((_753 + 264u), 1055u)]), tiles[_893], sum0_0);
        sum1_0 = fma(float4(turned[min((_753 + 265u), 1055u)]), tiles[_893], sum1_0);
        sum2_0 = fma(float4(turned[min((_753 + 266u), 1055u)]), tiles[_893], sum2_0);
        sum3_0 = fma(float4(turned[min((_753 + 267u), 1055u)]), tiles[_893], sum3_0);
        uint _927 = min((_752 + 20u), 63u);
        sum0_0 = fma(float4(turned[min((_753 + 328u), 1055u)]), tiles[_927], sum0_0);
        sum1_0 = fma(float4(turned[min((_753 + 329u), 1055u)]), tiles[_927], sum1_0);
        sum2_0 = fma(float4(turned[min((_753 + 330u), 1055u)]), tiles[_927], sum2_0);
        sum3_0 = fma(float4(turned[min((_753 + 331u), 1055u)]), tiles[_927], sum3_0);
        uint _961 = min((_752 + 24u), 63u);
        sum0_0 = fma(float4(turned[min((_753 + 392u), 1055u)]), tiles[_961], sum0_0);
        sum1_0 = fma(float4(turned[min((_753 + 393u), 1055u)]), tiles[_961], sum1_0);
        sum2_0 = fma(float4(turned[min((_753 + 394u), 1055u)]), tiles[_961], sum2_0);
        sum3_0 = fma(float4(turned[min((_753 + 395u), 1055u)]), tiles[_961], sum3_0);
        uint _995 = min((_752 + 28u), 63u);
        sum0_0 = fma(float4(turned[min((_753 + 456u), 1055u)]), tiles[_995], sum0_0);
        sum1_0 = fma(float4(turned[min((_753 + 457u), 1055u)]), tiles[_995], sum1_0);
        sum2_0 = fma(float4(turned[min((_753 + 458u), 1055u)]), tiles[_995], sum2_0);
        sum3_0 = fma(float4(turned[min((_753 + 459u), 1055u)]), tiles[_995], sum3_0);
        uint _1029 = min((_752 + 32u), 63u);
        sum0_0 = fma(float4(turned[min((_753 + 528u), 1055u)]), tiles[_1029], sum0_0);
        sum1_0 = fma(float4(turned[min((_753 + 529u), 1055u)]), tiles[_1029], sum1_0);
        sum2_0 = fma(float4(turned[min((_753 + 530u), 1055u)]), tiles[_1029], sum2_0);
        sum3_0 = fma(float4(turned[min((_753 + 531u), 1055u)]), tiles[_1029], sum3_0);
        uint _1063 = min((_752 + 36u), 63u);
        sum0_0 = fma(float4(turned[min((_753 + 592u), 1055u)]), tiles[_1063], sum0_0);
        sum1_0 = fma(float4(turned[min((_753 + 593u), 1055u)]), tiles[_1063], sum1_0);
        sum2_0 = fma(float4(turned[min((_753 + 594u), 1055u)]), tiles[_1063], sum2_0);
        sum3_0 = fma(float4(turned[min((_753 + 595u), 1055u)]), tiles[_1063], sum3_0);
        uint _1097 = min((_752 + 40u), 63u);
        sum0_0 = fma(float4(turned[min((_753 + 656u), 1055u)]), tiles[_1097], sum0_0);
        sum1_0 = fma(float4(turned[min((_753 + 657u), 1055u)]), tiles[_1097], sum1_0);
        sum2_0 = fma(float4(turned[min((_753 + 658u), 1055u)]), tiles[_1097], sum2_0);
        sum3_0 = fma(float4(turned[min((_753 + 659u), 1055u)]), tiles[_1097], sum3_0);
        uint _1131 = min((_752 + 44u), 63u);
        sum0_0 = fma(float4(turned[min((_753 + 720u), 1055u)]), tiles[_1131], sum0_0);
        sum1_0 = fma(float4(turned[min((_753 + 721u), 1055u)]), tiles[_1131], sum1_0);
        sum2_0 = fma(float4(turned[min((_753 + 722u), 1055u)]), tiles[_1131], sum2_0);
        sum3_0 = fma(float4(turned[min((_753 + 723u), 1055u)]), tiles[_1131], sum3_0);
        uint _1165 = min((_752 + 48u), 63u);
        sum0_0 = fma(float4(turned[min((_753 + 792u), 1055u)]), tiles[_1165], sum0_0);
        sum1_0 = fma(float4(turned[min((_753 + 793u), 1055u)]), tiles[_1165], sum1_0);
        sum2_0 = fma(float4(turned[min((_753 + 794u), 1055u)]), tiles[_1165], sum2_0);
        sum3_0 = fma(float4(turned[min((_753 + 795u), 1055u)]), tiles[_1165], sum3_0);
        uint _1199 = min((_752 + 52u), 63u);
        sum0_0 = fma(float4(turned[min((_753 + 856u), 1055u)]), tiles[_1199], sum0_0);
        sum1_0 = fma(float4(turned[min((_753 + 857u), 1055u)]), tiles[_1199], sum1_0);
        sum2_0 = fma(float4(turned[min((_753 + 858u), 1055u)]), tiles[_1199], sum2_0);
        sum3_0 = fma(float4(turned[min((_753 + 859u), 1055u)]), tiles[_1199], sum3_0);
        uint _1233 = min((_752 + 56u), 63u);
        sum0_0 = fma(float4(turned[min((_753 + 920u), 1055u)]), tiles[_1233], sum0_0);
        sum1_0 = fma(float4(turned[min((_753 + 921u), 1055u)]), tiles[_1233], sum1_0);
        sum2_0 = fma(float4(turned[min((_753 + 922u), 1055u)]), tiles[_1233], sum2_0);
        sum3_0 = fma(float4(turned[min((_753 + 923u), 1055u)]), tiles[_1233], sum3_0);
        uint _1267 = min((_752 + 60u), 63u);
        sum0_0 = fma(float4(turned[min((_753 + 984u), 1055u)]), tiles[_1267], sum0_0);
        sum1_0 = fma(float4(turned[min((_753 + 985u), 1055u)]), tiles[_1267], sum1_0);
        sum2_0 = fma(float4(turned[min((_753 + 986u), 1055u)]), tiles[_1267], sum2_0);
        sum3_0 = fma(float4(turned[min((_753 + 987u), 1055u)]), tiles[_1267], sum3_0);
        threadgroup_barrier(mem_flags::mem_threadgroup);
        k += 16u;
        continue;
    }
    uint _1302 = (_470 + (4u * _486)) + 0u;
    uint _1305 = _465 + (4u * (_480 + 0u));
    uint _1308 = (_470 + (4u * _486)) + 1u;
    uint _1311 = _465 + (4u * (_480 + 0u));
    uint _1314 = (_470 + (4u * _486)) + 2u;
    uint _1317 = _465 + (4u * (_480 + 0u));
    uint _1320 = (_470 + (4u * _486)) + 3u;
    uint _1323 = _465 + (4u * (_480 + 0u));
    store(layer, _1302, _473, _1305, finish(layer, _1302, _473, _1305, sum0_0), sizes, buffer2);
    store(layer, _1308, _473, _1311, finish(layer, _1308, _473, _1311, sum1_0), sizes, buffer2);
    store(layer, _1314, _473, _1317, finish(layer, _1314, _473, _1317, sum2_0), sizes, buffer2);
    store(layer, _1320, _473, _1323, finish(layer, _1320, _473, _1323, sum3_0), sizes, buffer2);
}

kernel void main0(const device _35& buffer0 [[buffer(0)]], const device _38& buffer1 [[buffer(1)]], device _43& buffer2 [[buffer(2)]], constant _29& sizes [[buffer(3)]], uint3 gl_WorkGroupID [[threadgroup_position_in_grid]], uint3 gl_NumWorkGroups [[threadgroups_per_grid]], uint gl_LocalInvocationIndex [[thread_index_in_threadgroup]])
{
    threadgroup float turned[1056];
    uint unknown_zero = 0u;
    threadgroup float4 tiles[64];
    unknown_zero = naga_div(gl_WorkGroupID.y, gl_NumWorkGroups.y);
    uint _2722 = (gl_WorkGroupID.y * gl_NumWorkGroups.x) + gl_WorkGroupID.x;
    if (_2722 < sizes._m0.at5)
    {
        run(_2722, gl_LocalInvocationIndex, gl_WorkGroupID.z, gl_NumWorkGroups.z, turned, sizes, unknown_zero, buffer0, buffer1, tiles, buffer2);
        return;
    }
    else
    {
        return;
    }
}
