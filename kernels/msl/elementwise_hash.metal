// Generated from kernels/wgsl/elementwise.wgsl by scripts/generate-msl. Do not edit.
// Threads per threadgroup: 128
// WGSL digest: c3c4af87d19d01c263386381c49309686514c952ca2af359f7e23d19fd8e673f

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

struct _21
{
    uint2 _m0[1];
};

struct _24
{
    uint2 _m0[1];
};

static inline __attribute__((always_inline))
uint naga_div(uint lhs, uint rhs)
{
    return lhs / ((rhs == 0u) ? 1u : rhs);
}

static inline __attribute__((always_inline))
uint finish0_operand0_address(uint column)
{
    return 0u + (column * 1u);
}

static inline __attribute__((always_inline))
uint2 finish0_operand0_lane(uint column, const device _21& buffer0)
{
    return buffer0._m0[finish0_operand0_address(column)];
}

static inline __attribute__((always_inline))
array<uint2, 4> finish0_operand0_fetch(uint column, const device _21& buffer0)
{
    array<uint2, 4> _71 = array<uint2, 4>({ finish0_operand0_lane(column, buffer0), finish0_operand0_lane(min((column + 128u), 514u), buffer0), finish0_operand0_lane(min((column + 256u), 514u), buffer0), finish0_operand0_lane(min((column + 384u), 514u), buffer0) });
    return _71;
}

static inline __attribute__((always_inline))
array<uint2, 4> finish0_operand0(uint column, const device _21& buffer0)
{
    return finish0_operand0_fetch(column, buffer0);
}

static inline __attribute__((always_inline))
uint naga_mod(uint lhs, uint rhs)
{
    return lhs % ((rhs == 0u) ? 1u : rhs);
}

static inline __attribute__((always_inline))
uint2 shift_right64(uint2 a, uint count)
{
    uint2 _153 = (a >> uint2(naga_mod(count, 32u))) | uint2((a.y << 1u) << (31u - naga_mod(count, 32u)), 0u);
    return select(_153, uint2(_153.y, 0u), bool2(count >= 32u));
}

static inline __attribute__((always_inline))
uint2 multiply64(uint2 a, uint2 b)
{
    uint2 _91 = uint2(a.x, b.x) & uint2(65535u);
    uint2 _95 = uint2(a.x, b.x) >> uint2(16u);
    uint _103 = (_95.x * _91.y) + ((_91.x * _91.y) >> 16u);
    return uint2(a.x * b.x, ((((_95.x * _95.y) + (_103 >> 16u)) + (((_91.x * _95.y) + (_103 & 65535u)) >> 16u)) + (a.x * b.y)) + (a.y * b.x));
}

static inline __attribute__((always_inline))
uint2 mix64(uint2 a)
{
    uint2 _175 = multiply64(a ^ shift_right64(a, 30u), uint2(484763065u, 3210233709u));
    uint2 _178 = multiply64(_175 ^ shift_right64(_175, 27u), uint2(321982955u, 2496678331u));
    return _178 ^ shift_right64(_178, 31u);
}

static inline __attribute__((always_inline))
uint2 finish0_lane(uint2 finish0_operand0_value)
{
    return mix64(finish0_operand0_value);
}

static inline __attribute__((always_inline))
array<uint2, 4> finish0(uint any_column, const device _21& buffer0)
{
    array<uint2, 4> _192 = finish0_operand0(min(any_column, 514u), buffer0);
    array<uint2, 4> _201 = array<uint2, 4>({ finish0_lane(_192[0]), finish0_lane(_192[1]), finish0_lane(_192[2]), finish0_lane(_192[3]) });
    return _201;
}

static inline __attribute__((always_inline))
uint store0_address(uint column)
{
    return 0u + (column * 1u);
}

static inline __attribute__((always_inline))
void store0_at(uint at, uint2 value, device _24& buffer1)
{
    buffer1._m0[at] = value;
}

static inline __attribute__((always_inline))
void store0(uint column, array<uint2, 4> value, device _24& buffer1)
{
    if (column < 515u)
    {
        store0_at(store0_address(column), value[0], buffer1);
        if ((column + 128u) < 515u)
        {
            store0_at(store0_address(min((column + 128u), 514u)), value[1], buffer1);
        }
        if ((column + 256u) < 515u)
        {
            store0_at(store0_address(min((column + 256u), 514u)), value[2], buffer1);
        }
        if ((column + 384u) < 515u)
        {
            store0_at(store0_address(min((column + 384u), 514u)), value[3], buffer1);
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
    uint _279 = ((group - 0u) * 512u) + (thread0 * 1u);
    array<uint2, 4> _281 = finish0(_279 + 0u, buffer0);
    store0(_279 + 0u, _281, buffer1);
}

kernel void main0(const device _21& buffer0 [[buffer(0)]], device _24& buffer1 [[buffer(1)]], uint3 gl_WorkGroupID [[threadgroup_position_in_grid]], uint3 gl_NumWorkGroups [[threadgroups_per_grid]], uint gl_LocalInvocationIndex [[thread_index_in_threadgroup]])
{
    uint unknown_zero = 0u;
    unknown_zero = naga_div(gl_WorkGroupID.y, gl_NumWorkGroups.y);
    run(gl_WorkGroupID.x, gl_LocalInvocationIndex, gl_WorkGroupID.z, gl_NumWorkGroups.z, buffer0, buffer1);
}
