// Generated from kernels/wgsl/elementwise.wgsl by scripts/generate-msl. Do not edit.
// Threads per threadgroup: 128
// WGSL digest: 1be72f0421ea0f70082096e81c32e12af365db5c4985c2d78675260d4b32b57b

#pragma clang diagnostic ignored "-Wmissing-prototypes"

#include <metal_stdlib>
#include <simd/simd.h>

using namespace metal;

struct _15
{
    float4 _m0[1];
};

struct _18
{
    float4 _m0[1];
};

struct _21
{
    float4 _m0[1];
};

struct _24
{
    float4 _m0[1];
};

struct _27
{
    float4 _m0[1];
};

static inline __attribute__((always_inline))
uint naga_div(uint lhs, uint rhs)
{
    return lhs / ((rhs == 0u) ? 1u : rhs);
}

static inline __attribute__((always_inline))
uint finish_operand0_address(uint column)
{
    return 0u + (naga_div(column, 4u) * 1u);
}

static inline __attribute__((always_inline))
float4 finish_operand0_fetch(uint column, const device _18& buffer0)
{
    return buffer0._m0[finish_operand0_address(column)];
}

static inline __attribute__((always_inline))
float4 finish_operand0(uint column, const device _18& buffer0)
{
    return finish_operand0_fetch(column, buffer0);
}

static inline __attribute__((always_inline))
uint naga_mod(uint lhs, uint rhs)
{
    return lhs % ((rhs == 0u) ? 1u : rhs);
}

static inline __attribute__((always_inline))
uint finish_operand1_address(uint column)
{
    return 0u + (naga_mod(naga_div(column, 4u), 2u) * 1u);
}

static inline __attribute__((always_inline))
float4 finish_operand1_fetch(uint column, const device _21& buffer1)
{
    return buffer1._m0[finish_operand1_address(column)];
}

static inline __attribute__((always_inline))
float4 finish_operand1(uint column, const device _21& buffer1)
{
    return finish_operand1_fetch(column, buffer1);
}

static inline __attribute__((always_inline))
uint finish_operand2_address(uint column)
{
    return 0u + (naga_div(column, 4u) * 1u);
}

static inline __attribute__((always_inline))
float4 finish_operand2_fetch(uint column, const device _24& buffer2)
{
    return buffer2._m0[finish_operand2_address(column)];
}

static inline __attribute__((always_inline))
float4 finish_operand2(uint column, const device _24& buffer2)
{
    return finish_operand2_fetch(column, buffer2);
}

static inline __attribute__((always_inline))
uint finish_operand3_address(uint column)
{
    return 0u + (naga_div(column, 4u) * 1u);
}

static inline __attribute__((always_inline))
float4 finish_operand3_fetch(uint column, const device _27& buffer3)
{
    return buffer3._m0[finish_operand3_address(column)];
}

static inline __attribute__((always_inline))
float4 finish_operand3(uint column, const device _27& buffer3)
{
    return finish_operand3_fetch(column, buffer3);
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
float log_one_plus(float x)
{
    float _202 = x / (2.0 + x);
    float _203 = _202 * _202;
    return keep_nan(x, (abs(x) < 0.300000011920928955078125) ? ((2.0 * _202) * (1.0 + (_203 * (0.3333333432674407958984375 + (_203 * (0.20000000298023223876953125 + (_203 * (0.14285714924335479736328125 + (_203 / 9.0))))))))) : log(1.0 + x));
}

static inline __attribute__((always_inline))
float logarithm(float x)
{
    return keep_nan(x, (abs(x - 1.0) < 0.300000011920928955078125) ? log_one_plus(x - 1.0) : log(x));
}

static inline __attribute__((always_inline))
float sigmoid(float x)
{
    float _239 = exp(-abs(x));
    return keep_nan(x, ((x >= 0.0) ? 1.0 : _239) / (1.0 + _239));
}

static inline __attribute__((always_inline))
float exponential(float x)
{
    return keep_nan(x, exp(x));
}

static inline __attribute__((always_inline))
float exp_minus_one(float x)
{
    return (abs(x) < 0.300000011920928955078125) ? (x + ((x * x) * (0.5 + (x * (0.16666667163372039794921875 + (x * (0.0416666679084300994873046875 + (x * (0.008333333767950534820556640625 + (x * (0.001388888922519981861114501953125 + (x / 5040.0)))))))))))) : (exponential(x) - 1.0);
}

static inline __attribute__((always_inline))
float with_sign_of(float x, float magnitude)
{
    return as_type<float>(magnitude_bits(magnitude) | (as_type<uint>(x) & 2147483648u));
}

static inline __attribute__((always_inline))
float hyperbolic_tangent(float x)
{
    float _299 = exp_minus_one((-2.0) * fast::min(abs(x), 20.0));
    return keep_nan(x, with_sign_of(x, _299 / (_299 + 2.0)));
}

static inline __attribute__((always_inline))
float error_function(float x)
{
    float _322 = fast::min(abs(x), 6.0);
    float _323 = _322 * _322;
    float _336 = 1.0 / (1.0 + (0.3275910913944244384765625 * _322));
    return keep_nan(x, with_sign_of(x, (_322 < 0.3499999940395355224609375) ? ((1.12837922573089599609375 * _322) * (1.0 + (_323 * ((-0.3333333432674407958984375) + (_323 * (0.100000001490116119384765625 + (_323 * ((-0.02380952425301074981689453125) + (_323 / 216.0))))))))) : (1.0 - ((_336 * (0.254829585552215576171875 + (_336 * ((-0.284496724605560302734375) + (_336 * (1.42141377925872802734375 + (_336 * ((-1.45315206050872802734375) + (_336 * 1.0614054203033447265625))))))))) * exp(-_323)))));
}

static inline __attribute__((always_inline))
float maximum(float a, float b)
{
    return keep_nan(a, keep_nan(b, fast::max(a, b)));
}

static inline __attribute__((always_inline))
float minimum(float a, float b)
{
    return keep_nan(a, keep_nan(b, fast::min(a, b)));
}

static inline __attribute__((always_inline))
bool is_infinite(float x)
{
    return magnitude_bits(x) == 2139095040u;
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
float float_remainder(float a, float b)
{
    int _round = 0;
    bool _400 = false;
    uint rest = 0u;
    bool _397 = false;
    bool _409 = false;
    bool _402 = false;
    uint2 loop_bound = uint2(4294967295u);
    if (!is_nan(a))
    {
        _397 = is_nan(b);
    }
    else
    {
        _397 = true;
    }
    if (!_397)
    {
        _400 = is_infinite(a);
    }
    else
    {
        _400 = true;
    }
    if (!_400)
    {
        _402 = b == 0.0;
    }
    else
    {
        _402 = true;
    }
    if (_402)
    {
        return not_a_number();
    }
    uint _434 = magnitude_bits(b);
    rest = magnitude_bits(a);
    for (;;)
    {
        if (all(uint2(0u) == loop_bound))
        {
            break;
        }
        loop_bound -= uint2(uint(loop_bound.y == 0u), 1u);
        if (_round < 256)
        {
            _409 = rest >= _434;
        }
        else
        {
            _409 = false;
        }
        if (!_409)
        {
            break;
        }
        rest = magnitude_bits(as_type<float>(rest) - as_type<float>(_434 + ((rest - _434) & 2139095040u)));
        _round++;
        continue;
    }
    return with_sign_of(a, as_type<float>(rest));
}

static inline __attribute__((always_inline))
float infinity()
{
    return float_from_bits(2139095040u);
}

static inline __attribute__((always_inline))
float power(float x, float y)
{
    bool _511 = false;
    bool _505 = false;
    bool _498 = false;
    bool _492 = false;
    bool _513 = false;
    bool _507 = false;
    bool _500 = false;
    bool _494 = false;
    bool _509 = false;
    float magnitude = 0.0;
    bool _496 = false;
    if (!(magnitude_bits(y) == 0u))
    {
        _492 = as_type<uint>(x) == 1065353216u;
    }
    else
    {
        _492 = true;
    }
    if (_492)
    {
        return 1.0;
    }
    if (!is_nan(x))
    {
        _494 = is_nan(y);
    }
    else
    {
        _494 = true;
    }
    if (_494)
    {
        return not_a_number();
    }
    if (!is_infinite(y))
    {
        _496 = floor(y) == y;
    }
    else
    {
        _496 = true;
    }
    if (x < 0.0)
    {
        _498 = !_496;
    }
    else
    {
        _498 = false;
    }
    if (_498)
    {
        _500 = !is_infinite(x);
    }
    else
    {
        _500 = false;
    }
    if (_500)
    {
        return not_a_number();
    }
    magnitude = (abs(x) == 1.0) ? 1.0 : pow(abs(x), y);
    if (!(x == 0.0))
    {
        _505 = is_infinite(x);
    }
    else
    {
        _505 = true;
    }
    if (!_505)
    {
        if (is_infinite(y))
        {
            _509 = abs(x) != 1.0;
        }
        else
        {
            _509 = false;
        }
        _507 = _509;
    }
    else
    {
        _507 = true;
    }
    if (_507)
    {
        magnitude = ((abs(x) > 1.0) == (y > 0.0)) ? infinity() : 0.0;
    }
    if (_496)
    {
        _511 = abs(y) < 16777216.0;
    }
    else
    {
        _511 = false;
    }
    if (_511)
    {
        _513 = (floor(y / 2.0) * 2.0) != y;
    }
    else
    {
        _513 = false;
    }
    return _513 ? with_sign_of(x, magnitude) : magnitude;
}

static inline __attribute__((always_inline))
float round_to_half(float x)
{
    uint _619 = magnitude_bits(x);
    return keep_nan(x, with_sign_of(x, (_619 >= 1199566848u) ? infinity() : ((_619 < 947912704u) ? (rint(abs(x) * 16777216.0) / 16777216.0) : as_type<float>(((_619 + 4095u) + ((_619 >> 13u) & 1u)) & 4294959104u))));
}

static inline __attribute__((always_inline))
float finish_lane(float finish_operand0_value, float finish_operand1_value, float finish_operand2_value, float finish_operand3_value)
{
    float _655 = finish_operand0_value * finish_operand1_value;
    return (int(finish_operand3_value < (-1.2000000476837158203125)) != 0) ? round_to_half(_655) : ((int(finish_operand3_value < (-0.933333337306976318359375)) != 0) ? power(_655, rint(abs(finish_operand2_value))) : ((int(finish_operand3_value < (-0.666666686534881591796875)) != 0) ? power(_655, abs(finish_operand2_value)) : ((int(finish_operand3_value < (-0.4000000059604644775390625)) != 0) ? float_remainder(_655, finish_operand2_value) : ((int(finish_operand3_value < (-0.13333334028720855712890625)) != 0) ? minimum(_655, finish_operand2_value) : ((int(finish_operand3_value < 0.13333334028720855712890625) != 0) ? maximum(_655, finish_operand2_value) : ((int(finish_operand3_value < 0.4000000059604644775390625) != 0) ? (maximum(_655, 0.0) + log_one_plus(exponential(-abs(_655)))) : ((int(finish_operand3_value < 0.666666686534881591796875) != 0) ? error_function(_655) : ((int(finish_operand3_value < 0.933333337306976318359375) != 0) ? hyperbolic_tangent(_655) : ((int(finish_operand3_value < 1.2000000476837158203125) != 0) ? sigmoid(_655) : logarithm(_655))))))))));
}

static inline __attribute__((always_inline))
float4 finish(uint any_column, const device _18& buffer0, const device _21& buffer1, const device _24& buffer2, const device _27& buffer3)
{
    uint _724 = min(any_column, 4092u);
    float4 _725 = finish_operand0(_724, buffer0);
    float4 _726 = finish_operand1(_724, buffer1);
    float4 _727 = finish_operand2(_724, buffer2);
    float4 _728 = finish_operand3(_724, buffer3);
    return float4(finish_lane(_725.x, _726.x, _727.x, _728.x), finish_lane(_725.y, _726.y, _727.y, _728.y), finish_lane(_725.z, _726.z, _727.z, _728.z), finish_lane(_725.w, _726.w, _727.w, _728.w));
}

static inline __attribute__((always_inline))
uint store_address(uint column)
{
    return 0u + (naga_div(column, 4u) * 1u);
}

static inline __attribute__((always_inline))
void store_at(uint at, float4 value, device _15& buffer4)
{
    buffer4._m0[at] = value;
}

static inline __attribute__((always_inline))
void store(uint column, float4 value, device _15& buffer4)
{
    if (column < 4096u)
    {
        store_at(store_address(column), value, buffer4);
        return;
    }
    else
    {
        return;
    }
}

static inline __attribute__((always_inline))
void run(uint group, uint thread0, uint layer, uint layers, device _15& buffer4, const device _18& buffer0, const device _21& buffer1, const device _24& buffer2, const device _27& buffer3)
{
    uint _766 = 4u * ((group * 128u) + thread0);
    float4 _767 = finish(_766, buffer0, buffer1, buffer2, buffer3);
    store(_766, _767, buffer4);
}

kernel void main0(const device _18& buffer0 [[buffer(0)]], const device _21& buffer1 [[buffer(1)]], const device _24& buffer2 [[buffer(2)]], const device _27& buffer3 [[buffer(3)]], device _15& buffer4 [[buffer(4)]], uint3 gl_WorkGroupID [[threadgroup_position_in_grid]], uint3 gl_NumWorkGroups [[threadgroups_per_grid]], uint gl_LocalInvocationIndex [[thread_index_in_threadgroup]])
{
    run(gl_WorkGroupID.x, gl_LocalInvocationIndex, gl_WorkGroupID.z, gl_NumWorkGroups.z, buffer4, buffer0, buffer1, buffer2, buffer3);
}
