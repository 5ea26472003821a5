"""The parts of MNN's FlatBuffers schema that the reader needs."""

from enum import IntEnum

# Each table's fields in slot order, as name:type or name:type=default. "-" is a slot not read.
TABLES = {
    "Net": """- descriptions:[Description] - operators:[Operator] output_names:[string] -
        source:i1 tensor_names:[string] - usage:i1""",
    "Operator": """inputs:[i4] tag:u1 parameters:Union name:string outputs:[i4] type:i4
        layout:i1=1""",
    "Description": "blob:Blob index:i4 - regions:[Region] quantization:Quantization",
    "Quantization": "scale:f4",
    "Region": "source:View target:View size:[i4]",
    "View": "offset:i4 strides:[i4]",
    "Attribute": "- integer:i4 - key:string - - - list:List",
    "List": "- integers:[i4]",
    "Command": """operator:Operator steps:[i4] size:[i4] tensors:[i4] views:[View] fuse:i4=-1
        iterators:[i4]""",
    "Window": """pad_x:i4 pad_y:i4 kernel_x:i4=1 kernel_y:i4=1 stride_x:i4=1 stride_y:i4=1
        dilation_x:i4=1 dilation_y:i4=1 pad_mode:i1 group:i4=1 filters:i4 channels:i4 relu:b1
        relu6:b1 pads:[i4] output_pads:[i4] has_output_shape:b1""",
    "Encoded": """buffer:[u1] alpha:[f4] type:i4 - factor:f4 - - - lowest:i4 asymmetric:i4
        has_integer_scale:b1 wide_shape:b1 count:u4 positions:[u4] half_alpha:[f2] is_half:b1""",
    "ArgMax": "with_values:i4 count:i4 axis:i4 threshold:i4",
    "Axis": "axis:i4",
    "BatchNorm": "- scale:[f4] mean:[f4] variance:[f4] bias:[f4] - - epsilon:f4=0.001",
    "Binary": "kind:i4 - activation:i4",
    "Blob": """shape:[i4] layout:i1 type:i4=1 uint8:[u1] int8:[i1] int32:[i4] int64:[i8]
        float32:[f4] - external:[i8]""",
    "Cast": "- to:i4",
    "Convolution": "window:Window weights:[f4] bias:[f4] encoded:Encoded - - external:[i8]",
    "Crop": "axis:i4=2 offsets:[i4]",
    "DetectionOutput": "classes:i4 overlap:f4 - most:i4 least_score:f4",
    "Eltwise": "kind:i1 coefficients:[f4]",
    "ExpandDims": "- - axis:i4",
    "Flatten": "axis:i4 last_axis:i4",
    "InnerProduct": """filters:i4 has_bias:i4 - weights:[f4] bias:[f4] axis:i4 transposed:b1
        encoded:Encoded""",
    "Input": "shape:[i4] type:i4=1 layout:i1=2",
    "Interp": """width_scale:f4 height_scale:f4 width:i4 height:i4 kind:i4 align_corners:b1
        half_pixel:b1 width_offset:f4 height_offset:f4 - transform:i1 depth_scale:f4 depth:i4
        depth_offset:f4""",
    "LRN": "within_channel:i4 size:i4 alpha:f4 beta:f4 bias:f4=1",
    "MatMul": "- transpose_a:b1 transpose_b:b1",
    "Normalize": "across_spatial:i4 shared:i4 epsilon:f4 scale:[f4]",
    "Pack": "- axis:i4",
    "Permute": "order:[i4]",
    "Pool": """pad_x:i4 pad_y:i4 is_global:b1 kernel_x:i4 kernel_y:i4 stride_x:i4 stride_y:i4
        averages:b1 pad_mode:i1 - ceil:b1=1 pads:[i4] count_mode:i1""",
    "PRelu": "- slopes:[f4]",
    "PriorBox": """sides:[f4] larger_sides:[f4] ratios:[f4] variances:[f4] flips:b1 clips:b1
        width:i4 height:i4 step_x:i4 step_y:i4 offset:f4""",
    "Reduction": "kind:i1 axes:[i4] - keeps:b1",
    "Relu": "slope:f4",
    "Relu6": "lowest:f4 highest:f4=6",
    "Reshape": "shape:[i4] layout:i1",
    "Resize": "width_scale:f4 height_scale:f4",
    "Roi": "width:i4 height:i4 scale:f4 sampling:i4=-1 aligned:b1 averages:b1=1 gradient:b1",
    "Scale": "- scale:[f4] bias:[f4] external:[i8]",
    "Selu": "scale:f4 alpha:f4",
    "Slice": "axis:i4 points:[i4] source:i1",
    "SpaceBatch": "block:Blob pads:Blob",
    "Squeeze": "axes:[i4]",
    "StridedSlice": "- - begin:i4 end:i4 ellipsis:i4 new_axis:i4 shrink:i4 from_onnx:i4",
    "Convert": "- layout:i1",
    "TopK": "- - largest:b1=1",
    "Unary": "kind:i4",
    "Moments": "axes:[i4] keeps:b1=1",
    "BatchMatMul": "transpose_a:b1 transpose_b:b1",
    "DepthSpace": "block:i4 channels_first:b1",
    "ReverseSequence": "batch_axis:i4 time_axis:i4",
    "Extra": "- - - attributes:[Attribute]",
    "Pool3D": "strides:[i4] taps:[i4] pads:[i4] averages:b1 pad_mode:i1 is_global:b1",
    "Elu": "alpha:f4",
    "DetectionPostProcess": """most:i4 classes_per_box:i4 - least_score:f4 overlap:f4 classes:i4
        by_class:b1 scales:[f4]""",
    "OneHot": "- axis:i4=-1",
    "Pad": "mode:i1",
    "LayerNorm": "axes:[i4] epsilon:f4 scale:[f4] bias:[f4] group:i4=1 external:[i8] is_rms:b1",
    "GridSample": "mode:i1 pad_mode:i1 align_corners:b1 backward:b1",
    "Loop": """- outputs:[i4] inputs:[i4] descriptions:[Description] parallel:b1=1 count:i4
        commands:[Command] first_commands:[Command]""",
    "CumSum": "exclusive:b1 reverse:b1",
    "Shape": "has_start:b1 start:i4 has_end:b1 end:i4",
}


def _numbered(names: str) -> dict[int, str]:
    """Each name has the number before it plus one, unless it is spelled number:name."""
    result, number = {}, -1
    for word in names.split():
        given, _, name = word.rpartition(":")
        number = int(given) if given else number + 1
        result[number] = name
    return result


# Which table an operator's parameters are, by their tag.
PARAMETERS = _numbered("""
    2:ArgMax 4:Axis BatchNorm Binary Blob Cast Convolution Crop 13:DetectionOutput Eltwise
    ExpandDims 17:Flatten Gather 20:InnerProduct Input Interp LRN LSTM MatMul 27:Normalize Pack
    Permute 31:Pool PRelu PriorBox 50:Reduction Relu Relu6 55:Reshape Resize Roi Scale Selu 61:Slice
    63:SpaceBatch Squeeze StridedSlice Convert 68:TopK 70:Unary Moments 73:BatchMatMul 75:DepthSpace
    77:ReverseSequence Extra Pool3D 81:Elu DetectionPostProcess OneHot Pad 88:LayerNorm
    91:GridSample Loop 94:CumSum 101:Shape
""")

OPERATOR_NAMES = _numbered("""
    AbsVal QuantizedAdd ArgMax AsString InstanceNorm BatchToSpaceND Copy BinaryOp Bnll Cast
    10:Concat Const Convolution ConvolutionDepthwise Crop CropAndResize ImageProcess Deconvolution
    DeconvolutionDepthwise Dequantize 20:DetectionOutput Dropout Eltwise ELU Unique Exp ExpandDims
    Fill Flatten Im2Col 30:Gather GatherV2 Im2Seq InnerProduct Input Interp Log LRN LSTM MatMul
    40:MoE NonMaxSuppression NonMaxSuppressionV2 Normalize Pack Padding Permute Pooling Power PReLU
    50:PriorBox Proposal QuantizedAvgPool QuantizedBiasAdd QuantizedConcat QuantizedDepthwiseConv2D
    QuantizedLogistic RasterAndInterpolate QuantizedMaxPool Texture 60:RasterDiff QuantizedReshape
    QuantizedSoftmax QuantizeMaxMin QuantizeV2 Range Rank ReduceJoin Reduction ReLU 70:ReLU6
    RequantizationRange Requantize Reshape Resize RNN ROIPooling Scale Selu Seq2Out 80:Shape Sigmoid
    Size Slice SliceTf Softmax SpaceToBatchND SpatialProduct Col2Im Segment 90:Squeeze StridedSlice
    CastLike StringSplit StringToNumber TanH TfQuantizedConv2D Threshold Tile TopKV2 100:Transpose
    UnaryOp Unpack Where Moments RNNSequenceGRU BatchMatMul Unsqueeze CosineSimilarity DepthToSpace
    110:SpaceToDepth ReverseSequence Pooling3D Convolution3D MatrixBandPart GatherND
    DetectionPostProcess UnravelIndex ScatterNd OneHot 120:BroadcastTo Dilation2D Interp3D
    128:Raster ConvertTensor ArgMin LinSpace RandomUniform TensorArray TensorArraySize
    TensorArrayRead TensorArrayWrite TensorArrayGather TensorArrayScatter TensorArraySplit
    140:TensorArrayConcat LSTMBlockCell Reverse ROIAlign RandomNormal TensorArrayInsert
    TensorArrayErase EyeLike CumSum Det 150:CumProd ScatterElements GatherElements Svd Histogram
    DynamicQuant Stft 256:Plugin Select ZerosLike Broastcast SetDiff1D ReluGrad Identity PoolGrad
    SoftmaxGrad Conv2DBackPropFilter TrainableParam BatchNorm ConvTranspose3D ZeroGrad 299:Attention
    FmhaV2 Fmhca SeqLen2Spatial SplitGeLU GroupNorm LinearAttention RoPE FusedLinear GatedRMSNorm
    512:Extra ConvInt8 Int8ToFloat DepthwiseConvInt8 PoolInt8 FloatToInt8 EltwiseInt8 600:While If
    603:LayerNorm GridSample
""")

BINARY_KINDS = _numbered("""
    ADD SUB MUL DIV MAX_TEMP MIN_TEMP POW REALDIV MINIMUM MAXIMUM 10:GREATER GREATER_EQUAL LESS
    FLOORDIV SquaredDifference EQUAL LESS_EQUAL FLOORMOD 19:MOD ATAN2 LOGICALOR NOTEQUAL BITWISE_AND
    BITWISE_OR BITWISE_XOR LOGICALXOR LEFTSHIFT RIGHTSHIFT MUL_SILU
""")

UNARY_KINDS = _numbered("""
    ABS NEG FLOOR CEIL SQUARE SQRT RSQRT EXP LOG SIN 10:COS TAN ASIN ACOS ATAN RECIPROCAL LOG1P BNLL
    ACOSH SINH 20:ASINH ATANH SIGN ROUND COSH ERF ERFC ERFINV EXPM1 SIGMOID 30:TANH HARDSWISH GELU
    GELU_STANDARD SILU
""")

REDUCTION_KINDS = _numbered("SUM ASUM SUMSQ MEAN MAXIMUM MINIMUM PROD ANY ALL")

TYPE_NAMES = _numbered("""
    1:float32 float64 int32 uint8 int16 int8 string complex64 int64 bool qint8 quint8 qint32
    bfloat16 qint16 quint16 uint16 complex128 float16
""")


class Layout(IntEnum):
    """NC4HW4 is packed in MNN's memory, but its axes are numbered as those of NCHW."""

    NCHW = 0
    NHWC = 1
    NC4HW4 = 2


class Framework(IntEnum):
    CAFFE = 0
    TENSORFLOW = 1
    TFLITE = 2
    ONNX = 3
    TORCH = 4
