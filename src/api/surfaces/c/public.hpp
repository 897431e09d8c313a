// The public header, without the weight of <complex>.
#pragma once

#include "core/scalar.hpp"

#define LAPWING_COMPLEX_FLOAT lapwing::ComplexFloat
#define LAPWING_COMPLEX_DOUBLE lapwing::ComplexDouble
#include "lapwing/lapwing.h"
