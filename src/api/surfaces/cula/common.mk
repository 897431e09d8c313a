# For Makefiles that were written for CULA and include this file from its root. It defines what they
# go on to use, and no targets. What the environment or the Makefile has set already is kept.

LAPWING_CULA_ROOT := $(abspath $(dir $(lastword $(MAKEFILE_LIST)))../..)

CULA_ROOT ?= $(LAPWING_CULA_ROOT)
CULA_INC_PATH ?= $(LAPWING_CULA_ROOT)/include
CULA_LIB_PATH_64 ?= $(LAPWING_CULA_ROOT)/lib64

CUDA_HOME ?= /usr/local/cuda
CUDA_INC_PATH ?= $(CUDA_HOME)/include
CUDA_LIB_PATH_64 ?= $(CUDA_HOME)/lib64

# make's own choice is f77.
ifeq ($(origin FC),default)
FC := gfortran
endif
NVCC ?= nvcc
CFLAGS ?= -O2

INCLUDES ?= -I$(CULA_INC_PATH)
LIBPATH64 ?= -L$(CULA_LIB_PATH_64)
LIBS ?= -lcula_lapack

# Such Makefiles link -lcublas and -lcudart from CULA's folder, which held copies of them.
export LIBRARY_PATH := $(if $(LIBRARY_PATH),$(LIBRARY_PATH):)$(CUDA_LIB_PATH_64)
