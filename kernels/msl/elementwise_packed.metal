// Generated from kernels/wgsl/elementwise.wgsl by scripts/generate-msl. Do not edit.
// Threads per threadgroup: 128
// WGSL digest: 06142876adf18dd15fe3eedc9b1d7f99f17a6c3c017caa87aad3907125db7e31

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

struct _22
{
    uint _m0[1];
};

struct _25
{
    Wide4 _m0[1];
};

struct _28
{
    uint2 _m0[1];
};

struct _31
{
    Wide4 _m0[1];
};

static inline __attribute__((always_inline))
uint naga_div(uint lhs, uint rhs)
{
    return lhs / ((rhs == 0u) ? 1u : rhs);
}

static inline __attribute__((always_inline))
uint finish0_operand0_address(uint column)
{
    return 0u + (naga_div(column, 4u) * 1u);
}

static inline __attribute__((always_inline))
uint finish0_operand0_fetch(uint column, const device _22& buffer0)
{
    return buffer0._m0[finish0_operand0_address(column)];
}

static inline __attribute__((always_inline))
int4 unpack_bytes(uint x)
{
    return int4(uint4(x) << uint4(24u, 16u, 8u, 0u)) >> int4(uint4(24u));
}

static inline __attribute__((always_inline))
int4 finish0_operand0(uint column, const device _22& buffer0)
{
    return unpack_bytes(finish0_operand0_fetch(column, buffer0));
}

static inline __attribute__((always_inline))
uint finish0_operand1_address(uint column)
{
    return 0u + (naga_div(column, 4u) * 1u);
}

static inline __attribute__((always_inline))
Wide4 finish0_operand1_fetch(uint column, const device _25& buffer1)
{
    return buffer1._m0[finish0_operand1_address(column)];
}

static inline __attribute__((always_inline))
array<uint2, 4> unpack_wide(Wide4 a)
{
    array<uint2, 4> _100 = array<uint2, 4>({ a.front.xy, a.front.zw, a.back.xy, a.back.zw });
    return _100;
}

static inline __attribute__((always_inline))
array<uint2, 4> finish0_operand1(uint column, const device _25& buffer1)
{
    return unpack_wide(finish0_operand1_fetch(column, buffer1));
}

static inline __attribute__((always_inline))
uint finish0_operand2_address(uint column)
{
    return 0u + (naga_div(column, 4u) * 1u);
}

static inline __attribute__((always_inline))
uint2 finish0_operand2_fetch(uint column, const device _28& buffer2)
{
    return buffer2._m0[finish0_operand2_address(column)];
}

static inline __attribute__((always_inline))
int4 unpack_shorts(uint2 x)
{
    return int4(x.xxyy << uint4(16u, 0u, 16u, 0u)) >> int4(uint4(16u));
}

static inline __attribute__((always_inline))
int4 finish0_operand2(uint column, const device _28& buffer2)
{
    return unpack_shorts(finish0_operand2_fetch(column, buffer2));
}

static inline __attribute__((always_inline))
uint2 widen(int x)
{
    return uint2(int2(x, x >> int(31u)));
}

static inline __attribute__((always_inline))
bool less_unsigned64(uint2 a, uint2 b)
{
    return (a.y == b.y) ? (a.x < b.x) : (a.y < b.y);
}

static inline __attribute__((always_inline))
uint naga_mod(uint lhs, uint rhs)
{
    return lhs % ((rhs == 0u) ? 1u : rhs);
}

static inline __attribute__((always_inline))
uint2 shift_left64(uint2 a, uint count)
{
    uint2 _215 = (a << uint2(naga_mod(count, 32u))) | uint2(0u, (a.x >> 1u) >> (31u - naga_mod(count, 32u)));
    return select(_215, uint2(0u, _215.x), bool2(count >= 32u));
}

static inline __attribute__((always_inline))
uint2 multiply64(uint2 a, uint2 b)
{
    uint2 _254 = uint2(a.x, b.x) & uint2(65535u);
    uint2 _258 = uint2(a.x, b.x) >> uint2(16u);
    uint _266 = (_258.x * _254.y) + ((_254.x * _254.y) >> 16u);
    return uint2(a.x * b.x, ((((_258.x * _258.y) + (_266 >> 16u)) + (((_254.x * _258.y) + (_266 & 65535u)) >> 16u)) + (a.x * b.y)) + (a.y * b.x));
}

static inline __attribute__((always_inline))
uint2 shift_right64(uint2 a, uint count)
{
    uint2 _236 = (a >> uint2(naga_mod(count, 32u))) | uint2((a.y << 1u) << (31u - naga_mod(count, 32u)), 0u);
    return select(_236, uint2(_236.y, 0u), bool2(count >= 32u));
}

static inline __attribute__((always_inline))
uint2 power_unsigned64(uint2 base, uint2 exponent)
{
    uint2 result = uint2(1u, 0u);
    uint2 square = uint2(0u);
    uint2 rest = uint2(0u);
    uint2 loop_bound = uint2(4294967295u);
    square = base;
    rest = exponent;
    for (;;)
    {
        if (all(uint2(0u) == loop_bound))
        {
            break;
        }
        loop_bound -= uint2(uint(loop_bound.y == 0u), 1u);
        if (!any(rest != uint2(0u)))
        {
            break;
        }
        if (naga_mod(rest.x, 2u) == 1u)
        {
            result = multiply64(result, square);
        }
        square = multiply64(square, square);
        rest = shift_right64(rest, 1u);
        continue;
    }
    return result;
}

static inline __attribute__((always_inline))
bool less64(uint2 a, uint2 b)
{
    return less_unsigned64(a ^ uint2(0u, 2147483648u), b ^ uint2(0u, 2147483648u));
}

static inline __attribute__((always_inline))
uint2 subtract64(uint2 a, uint2 b)
{
    return uint2(a.x - b.x, (a.y - b.y) - uint(a.x < b.x));
}

static inline __attribute__((always_inline))
uint2 negate64(uint2 a)
{
    return subtract64(uint2(0u), a);
}

static inline __attribute__((always_inline))
bool is_negative64(uint2 a)
{
    return a.y >= 2147483648u;
}

static inline __attribute__((always_inline))
uint2 absolute64(uint2 a)
{
    return select(a, negate64(a), bool2(is_negative64(a)));
}

static inline __attribute__((always_inline))
uint2 finish0_lane(int finish0_operand0_value, uint2 finish0_operand1_value, int finish0_operand2_value)
{
    uint2 _405 = widen(finish0_operand0_value);
    int _408 = int(less_unsigned64(_405, uint2(64u, 0u)));
    uint2 _415 = select(uint2(0u), shift_left64(finish0_operand1_value, select(uint2(0u), _405, bool2(_408 != 0)).x), bool2(_408 != 0));
    uint2 _417 = widen(finish0_operand2_value);
    return select(uint2(0u), power_unsigned64(_415, _417), bool2((int(!less64(_417, uint2(0u))) | int(all(absolute64(_415) == uint2(1u, 0u)))) != 0));
}

static inline __attribute__((always_inline))
array<uint2, 4> finish0(uint any_column, const device _22& buffer0, const device _25& buffer1, const device _28& buffer2)
{
    uint _438 = min(any_column, 512u);
    int4 _439 = finish0_operand0(_438, buffer0);
    array<uint2, 4> _440 = finish0_operand1(_438, buffer1);
    int4 _441 = finish0_operand2(_438, buffer2);
    array<uint2, 4> _458 = array<uint2, 4>({ finish0_lane(_439.x, _440[0], _441.x), finish0_lane(_439.y, _440[1], _441.y), finish0_lane(_439.z, _440[2], _441.z), finish0_lane(_439.w, _440[3], _441.w) });
    return _458;
}

static inline __attribute__((always_inline))
uint store0_address(uint column)
{
    return 0u + (naga_div(column, 4u) * 1u);
}

static inline __attribute__((always_inline))
Wide4 pack_wide(array<uint2, 4> a)
{
    return Wide4{ uint4(a[0], a[1]), uint4(a[2], a[3]) };
}

static inline __attribute__((always_inline))
void store0_at(uint at, array<uint2, 4> value, device _31& buffer3)
{
    buffer3._m0[at] = pack_wide(value);
}

static inline __attribute__((always_inline))
void store0(uint column, array<uint2, 4> value, device _31& buffer3)
{
    if (column < 516u)
    {
        store0_at(store0_address(column), value, buffer3);
        return;
    }
    else
    {
        return;
    }
}

static inline __attribute__((always_inline))
void run(uint group, uint thread0, uint layer, uint layers, const device _22& buffer0, const device _25& buffer1, const device _28& buffer2, device _31& buffer3)
{
    uint _519 = ((group - 0u) * 512u) + (thread0 * 4u);
    array<uint2, 4> _521 = finish0(_519 + 0u, buffer0, buffer1, buffer2);
    store0(_519 + 0u, _521, buffer3);
}

kernel void main0(const device _22& buffer0 [[buffer(0)]], const device _25& buffer1 [[buffer(1)]], const device _28& buffer2 [[buffer(2)]], device _31& buffer3 [[buffer(3)]], uint3 gl_WorkGroupID [[threadgroup_position_in_grid]], uint3 gl_NumWorkGroups [[threadgroups_per_grid]], uint gl_LocalInvocationIndex [[thread_index_in_threadgroup]])
{
    uint unknown_zero = 0u;
    unknown_zero = naga_div(gl_WorkGroupID.y, gl_NumWorkGroups.y);
    run(gl_WorkGroupID.x, gl_LocalInvocationIndex, gl_WorkGroupID.z, gl_NumWorkGroups.z, buffer0, buffer1, buffer2, buffer3);
}
