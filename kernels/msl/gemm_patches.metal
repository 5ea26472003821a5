// Generated from kernels/wgsl/gemm.wgsl by scripts/generate-msl. Do not edit.
// Threads per threadgroup: 64
// WGSL digest: 7423670fd2faefe90e2a131b691405d0d2f914c6dda176bc8016424e3708bd67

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
    uint _163 = naga_mod(rest, 4u);
    rest = naga_div(rest, 4u);
    uint _167 = naga_mod(rest, 3u);
    rest = naga_div(rest, 3u);
    uint _174 = row.origin.at0 + (rest * 1u);
    inside = inside && (_174 < sizes._m0.at1);
    uint _183 = row.origin.at1 + (_167 * 1u);
    inside = inside && (_183 < sizes._m0.at2);
    if (inside)
    {
        value = left_fetch(row.origin.image, _174, _183, row.first_channel + _163, sizes, buffer0);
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
    bool _327 = false;
    bool _329 = false;
    if (row < sizes._m0.at7)
    {
        _327 = batch < 2u;
    }
    else
    {
        _327 = false;
    }
    if (_327)
    {
        _329 = column < 4u;
    }
    else
    {
        _329 = false;
    }
    if (_329)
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
    uint _451 = naga_mod(group, 1u);
    uint _452 = _451 * 16u;
    uint _456 = naga_mod(naga_div(group, 1u), sizes._m0.at3);
    uint _457 = _456 * 64u;
    uint _460 = naga_div(group, sizes._m0.at3);
    uint _463 = naga_mod(thread0, 2u);
    uint _465 = naga_mod(naga_div(thread0, 4u), 2u);
    uint _467 = _463 + (_465 * 2u);
    uint _469 = naga_mod(naga_div(thread0, 2u), 2u);
    uint _471 = naga_mod(naga_div(thread0, 8u), 8u);
    uint _473 = _469 + (_471 * 2u);
    LeftRow _478 = left_row(_460, min((_457 + naga_div(thread0 + 0u, 4u)), sizes._m0.at4), sizes);
    LeftRow _483 = left_row(_460, min((_457 + naga_div(thread0 + 64u, 4u)), sizes._m0.at4), sizes);
    LeftRow _488 = left_row(_460, min((_457 + naga_div(thread0 + 128u, 4u)), sizes._m0.at4), sizes);
    LeftRow _493 = left_row(_460, min((_457 + naga_div(thread0 + 192u, 4u)), sizes._m0.at4), sizes);
    next_left0 = load_left(_478, 0u + (naga_mod(thread0 + 0u, 4u) * 4u), sizes, buffer0);
    next_left64 = load_left(_483, 0u + (naga_mod(thread0 + 64u, 4u) * 4u), sizes, buffer0);
    next_left128 = load_left(_488, 0u + (naga_mod(thread0 + 128u, 4u) * 4u), sizes, buffer0);
    next_left192 = load_left(_493, 0u + (naga_mod(thread0 + 192u, 4u) * 4u), sizes, buffer0);
    uint _524 = thread0 + 0u;
    next_right0 = load_right(_460, 0u + naga_div(_524, 4u), _452 + (naga_mod(_524, 4u) * 4u), buffer1);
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
        uint _559 = thread0 + 0u;
        float4 _565 = left_values(next_left0, k + (naga_mod(_559, 4u) * 4u));
        uint _569 = (naga_mod(_559, 4u) * 264u) + naga_div(_559, 4u);
        turned[min((_569 + 0u), 1055u)] = _565.x;
        turned[min((_569 + 64u), 1055u)] = _565.y;
        turned[min((_569 + 128u), 1055u)] = _565.z;
        turned[min((_569 + 192u), 1055u)] = _565.w;
        uint _590 = thread0 + 64u;
        float4 _596 = left_values(next_left64, k + (naga_mod(_590, 4u) * 4u));
        uint _600 = (naga_mod(_590, 4u) * 264u) + naga_div(_590, 4u);
        turned[min((_600 + 0u), 1055u)] = _596.x;
        turned[min((_600 + 64u), 1055u)] = _596.y;
        turned[min((_600 + 128u), 1055u)] = _596.z;
        turned[min((_600 + 192u), 1055u)] = _596.w;
        uint _619 = thread0 + 128u;
        float4 _625 = left_values(next_left128, k + (naga_mod(_619, 4u) * 4u));
        uint _629 = (naga_mod(_619, 4u) * 264u) + naga_div(_619, 4u);
        turned[min((_629 + 0u), 1055u)] = _625.x;
        turned[min((_629 + 64u), 1055u)] = _625.y;
        turned[min((_629 + 128u), 1055u)] = _625.z;
        turned[min((_629 + 192u), 1055u)] = _625.w;
        uint _648 = thread0 + 192u;
        float4 _654 = left_values(next_left192, k + (naga_mod(_648, 4u) * 4u));
        uint _658 = (naga_mod(_648, 4u) * 264u) + naga_div(_648, 4u);
        turned[min((_658 + 0u), 1055u)] = _654.x;
        turned[min((_658 + 64u), 1055u)] = _654.y;
        turned[min((_658 + 128u), 1055u)] = _654.z;
        turned[min((_658 + 192u), 1055u)] = _654.w;
        tiles[min((0u + (thread0 + 0u)), 63u)] = right_unpack(next_right0);
        threadgroup_barrier(mem_flags::mem_threadgroup);
        if ((k + 16u) < 36u)
        {
            next_left0 = load_left(_478, (k + 16u) + (naga_mod(thread0 + 0u, 4u) * 4u), sizes, buffer0);
            next_left64 = load_left(_483, (k + 16u) + (naga_mod(thread0 + 64u, 4u) * 4u), sizes, buffer0);
            next_left128 = load_left(_488, (k + 16u) + (naga_mod(thread0 + 128u, 4u) * 4u), sizes, buffer0);
            next_left192 = load_left(_493, (k + 16u) + (naga_mod(thread0 + 192u, 4u) * 4u), sizes, buffer0);
            uint _728 = thread0 + 0u;
            next_right0 = load_right(_460, (k + 16u) + naga_div(_728, 4u), _452 + (naga_mod(_728, 4u) * 4u), buffer1);
        }
        uint _739 = (0u + (0u * 64u)) + _467;
        uint _740 = 4u * _473;
        uint _744 = min((_739 + 0u), 63u);
        sum0_0 = fma(float4(turned[min((_740 + 0u), 1055u)]), tiles[_744], sum0_0);
        sum1_0 = fma(float4(turned[min((_740 + 1u), 1055u)]), tiles[_744], sum1_0);
        sum2_0 = fma(float4(turned[min((_740 + 2u), 1055u)]), tiles[_744], sum2_0);
        sum3_0 = fma(float4(turned[min((_740 + 3u), 1055u)]), tiles[_744], sum3_0);
        uint _778 = min((_739 + 4u), 63u);
        sum0_0 = fma(float4(turned[min((_740 + 64u), 1055u)]), tiles[_778], sum0_0);
        sum1_0 = fma(float4(turned[min((_740 + 65u), 1055u)]), tiles[_778], sum1_0);
        sum2_0 = fma(float4(turned[min((_740 + 66u), 1055u)]), tiles[_778], sum2_0);
        sum3_0 = fma(float4(turned[min((_740 + 67u), 1055u)]), tiles[_778], sum3_0);
        uint _812 = min((_739 + 8u), 63u);
        sum0_0 = fma(float4(turned[min((_740 + 128u), 1055u)]), tiles[_812], sum0_0);
        sum1_0 = fma(float4(turned[min((_740 + 129u), 1055u)]), tiles[_812], sum1_0);
        sum2_0 = fma(float4(turned[min((_740 + 130u), 1055u)]), tiles[_812], sum2_0);
        sum3_0 = fma(float4(turned[min((_740 + 131u), 1055u)]), tiles[_812], sum3_0);
        uint _846 = min((_739 + 12u), 63u);
        sum0_0 = fma(float4(turned[min((_740 + 192u), 1055u)]), tiles[_846], sum0_0);
        sum1_0 = fma(float4(turned[min((_740 + 193u), 1055u)]), tiles[_846], sum1_0);
        sum2_0 = fma(float4(turned[min((_740 + 194u), 1055u)]), tiles[_846], sum2_0);
        sum3_0 = fma(float4(turned[min((_740 + 195u), 1055u)]), tiles[_846], sum3_0);
        uint _880 = min((_739 + 16u), 63u);
        sum0_0 = fma(float4(turned[min((_740 + 264u), 1055u)]), tiles[_880], sum0_0);
        sum1_0 = fma(float4(turned[min((_740 + 265u), 1055u)]), tiles[_880], sum1_0);
        sum2_0 = fma(float4(turned[min((_740 + 266u), 1055u)]), tiles[_880], sum2_0);
        sum3_0 = fma(float4(turned[min((_740 + 267u), 1055u)]), tiles[_880], sum3_0);
        uint _914 = min((_739 + 20u), 63u);
        sum0_0 = fma(float4(turned[min((_740 + 328u), 1055u)]), tiles[_914], sum0_0);
        sum1_0 = fma(float4(turned[min((_740 + 329u), 1055u)]), tiles[_914], sum1_0);
        sum2_0 = fma(float4(turned[min((_740 + 330u), 1055u)]), tiles[_914], sum2_0);
        sum3_0 = fma(float4(turned[min((_740 + 331u), 1055u)]), tiles[_914], sum3_0);
        uint _948 = min((_739 + 24u), 63u);
        sum0_0 = fma(float4(turned[min((_740 + 392u), 1055u)]), tiles[_948], sum0_0);
        sum1_0 = fma(float4(turned[min((_740 + 393u), 1055u)]), tiles[_948], sum1_0);
        sum2_0 = fma(float4(turned[min((_740 + 394u), 1055u)]), tiles[_948], sum2_0);
        sum3_0 = fma(float4(turned[min((_740 + 395u), 1055u)]), tiles[_948], sum3_0);
        uint _982 = min((_739 + 28u), 63u);
        sum0_0 = fma(float4(turned[min((_740 + 456u), 1055u)]), tiles[_982], sum0_0);
        sum1_0 = fma(float4(turned[min((_740 + 457u), 1055u)]), tiles[_982], sum1_0);
        sum2_0 = fma(float4(turned[min((_740 + 458u), 1055u)]), tiles[_982], sum2_0);
        sum3_0 = fma(float4(turned[min((_740 + 459u), 1055u)]), tiles[_982], sum3_0);
        uint _1016 = min((_739 + 32u), 63u);
        sum0_0 = fma(float4(turned[min((_740 + 528u), 1055u)]), tiles[_1016], sum0_0);
        sum1_0 = fma(float4(turned[min((_740 + 529u), 1055u)]), tiles[_1016], sum1_0);
        sum2_0 = fma(float4(turned[min((_740 + 530u), 1055u)]), tiles[_1016], sum2_0);
        sum3_0 = fma(float4(turned[min((_740 + 531u), 1055u)]), tiles[_1016], sum3_0);
        uint _1050 = min((_739 + 36u), 63u);
        sum0_0 = fma(float4(turned[min((_740 + 592u), 1055u)]), tiles[_1050], sum0_0);
        sum1_0 = fma(float4(turned[min((_740 + 593u), 1055u)]), tiles[_1050], sum1_0);
        sum2_0 = fma(float4(turned[min((_740 + 594u), 1055u)]), tiles[_1050], sum2_0);
        sum3_0 = fma(float4(turned[min((_740 + 595u), 1055u)]), tiles[_1050], sum3_0);
        uint _1084 = min((_739 + 40u), 63u);
        sum0_0 = fma(float4(turned[min((_740 + 656u), 1055u)]), tiles[_1084], sum0_0);
        sum1_0 = fma(float4(turned[min((_740 + 657u), 1055u)]), tiles[_1084], sum1_0);
        sum2_0 = fma(float4(turned[min((_740 + 658u), 1055u)]), tiles[_1084], sum2_0);
        sum3_0 = fma(float4(turned[min((_740 + 659u), 1055u)]), tiles[_1084], sum3_0);
        uint _1118 = min((_739 + 44u), 63u);
        sum0_0 = fma(float4(turned[min((_740 + 720u), 1055u)]), tiles[_1118], sum0_0);
        sum1_0 = fma(float4(turned[min((_740 + 721u), 1055u)]), tiles[_1118], sum1_0);
        sum2_0 = fma(float4(turned[min((_740 + 722u), 1055u)]), tiles[_1118], sum2_0);
        sum3_0 = fma(float4(turned[min((_740 + 723u), 1055u)]), tiles[_1118], sum3_0);
        uint _1152 = min((_739 + 48u), 63u);
        sum0_0 = fma(float4(turned[min((_740 + 792u), 1055u)]), tiles[_1152], sum0_0);
        sum1_0 = fma(float4(turned[min((_740 + 793u), 1055u)]), tiles[_1152], sum1_0);
        sum2_0 = fma(float4(turned[min((_740 + 794u), 1055u)]), tiles[_1152], sum2_0);
        sum3_0 = fma(float4(turned[min((_740 + 795u), 1055u)]), tiles[_1152], sum3_0);
        uint _1186 = min((_739 + 52u), 63u);
        sum0_0 = fma(float4(turned[min((_740 + 856u), 1055u)]), tiles[_1186], sum0_0);
        sum1_0 = fma(float4(turned[min((_740 + 857u), 1055u)]), tiles[_1186], sum1_0);
        sum2_0 = fma(float4(turned[min((_740 + 858u), 1055u)]), tiles[_1186], sum2_0);
        sum3_0 = fma(float4(turned[min((_740 + 859u), 1055u)]), tiles[_1186], sum3_0);
        uint _1220 = min((_739 + 56u), 63u);
        sum0_0 = fma(float4(turned[min((_740 + 920u), 1055u)]), tiles[_1220], sum0_0);
        sum1_0 = fma(float4(turned[min((_740 + 921u), 1055u)]), tiles[_1220], sum1_0);
        sum2_0 = fma(float4(turned[min((_740 + 922u), 1055u)]), tiles[_1220], sum2_0);
        sum3_0 = fma(float4(turned[min((_740 + 923u), 1055u)]), tiles[_1220], sum3_0);
        uint _1254 = min((_739 + 60u), 63u);
        sum0_0 = fma(float4(turned[min((_740 + 984u), 1055u)]), tiles[_1254], sum0_0);
        sum1_0 = fma(float4(turned[min((_740 + 985u), 1055u)]), tiles[_1254], sum1_0);
        sum2_0 = fma(float4(turned[min((_740 + 986u), 1055u)]), tiles[_1254], sum2_0);
        sum3_0 = fma(float4(turned[min((_740 + 987u), 1055u)]), tiles[_1254], sum3_0);
        threadgroup_barrier(mem_flags::mem_threadgroup);
        k += 16u;
        continue;
    }
    uint _1289 = (_457 + (4u * _473)) + 0u;
    uint _1292 = _452 + (4u * (_467 + 0u));
    uint _1295 = (_457 + (4u * _473)) + 1u;
    uint _1298 = _452 + (4u * (_467 + 0u));
    uint _1301 = (_457 + (4u * _473)) + 2u;
    uint _1304 = _452 + (4u * (_467 + 0u));
    uint _1307 = (_457 + (4u * _473)) + 3u;
    uint _1310 = _452 + (4u * (_467 + 0u));
    store(layer, _1289, _460, _1292, finish(layer, _1289, _460, _1292, sum0_0), sizes, buffer2);
    store(layer, _1295, _460, _1298, finish(layer, _1295, _460, _1298, sum1_0), sizes, buffer2);
    store(layer, _1301, _460, _1304, finish(layer, _1301, _460, _1304, sum2_0), sizes, buffer2);
    store(layer, _1307, _460, _1310, finish(layer, _1307, _460, _1310, sum3_0), sizes, buffer2);
}

kernel void main0(const device _32& buffer0 [[buffer(0)]], const device _35& buffer1 [[buffer(1)]], device _40& buffer2 [[buffer(2)]], constant _29& sizes [[buffer(3)]], uint3 gl_WorkGroupID [[threadgroup_position_in_grid]], uint3 gl_NumWorkGroups [[threadgroups_per_grid]], uint gl_LocalInvocationIndex [[thread_index_in_threadgroup]])
{
    threadgroup float turned[1056];
    threadgroup float4 tiles[64];
    uint _2674 = (gl_WorkGroupID.y * gl_NumWorkGroups.x) + gl_WorkGroupID.x;
    if (_2674 < sizes._m0.at5)
    {
        run(_2674, gl_LocalInvocationIndex, gl_WorkGroupID.z, gl_NumWorkGroups.z, turned, sizes, buffer0, buffer1, tiles, buffer2);
        return;
    }
    else
    {
        return;
    }
}
