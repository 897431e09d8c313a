/* Lapwing: LAPACK on the GPU.
 *
 * A routine has netlib's name and argument order, without workspace arguments or info:
 *
 *   int status = lapwing_dgesv(n, nrhs, a, lda, ipiv, b, ldb);
 *
 * Arrays are column-major and in ordinary host memory, and pivots count from 1. The result is 0, -i
 * if the i-th argument is illegal, LAPACK's positive info, or a LAPWING_ERROR_*.
 * lapwing_device_dgesv is the same routine on device pointers. Nothing needs initialising, and any
 * thread may call any function. */
#ifndef LAPWING_LAPWING_H
#define LAPWING_LAPWING_H

#include <stddef.h>

#define LAPWING_VERSION_MAJOR 0
#define LAPWING_VERSION_MINOR 1
#define LAPWING_VERSION_PATCH 0

/* To use other complex types of the same layout, define both macros before including this file. */
#ifndef LAPWING_COMPLEX_FLOAT
#ifdef __cplusplus
extern "C++" {
#include <complex>
}
#define LAPWING_COMPLEX_FLOAT std::complex<float>
#define LAPWING_COMPLEX_DOUBLE std::complex<double>
#else
#define LAPWING_COMPLEX_FLOAT float _Complex
#define LAPWING_COMPLEX_DOUBLE double _Complex
#endif
#endif

#ifdef __cplusplus
extern "C" {
#endif

typedef LAPWING_COMPLEX_FLOAT lapwing_complex_float;
typedef LAPWING_COMPLEX_DOUBLE lapwing_complex_double;

/* Whether gees moves an eigenvalue to the top left. */
typedef int (*lapwing_sselect)(const float* re, const float* im);
typedef int (*lapwing_dselect)(const double* re, const double* im);
typedef int (*lapwing_cselect)(const lapwing_complex_float* value);
typedef int (*lapwing_zselect)(const lapwing_complex_double* value);

/* Errors */

enum {
  LAPWING_ERROR_NO_DEVICE = -1001,     /* The call needs a GPU, and none can be used. */
  LAPWING_ERROR_DEVICE_BUSY = -1002,   /* Another process holds the compute-exclusive GPU. */
  LAPWING_ERROR_DEVICE_MEMORY = -1003, /* The GPU is full, or the memory limit is reached. */
  LAPWING_ERROR_DEVICE = -1004,        /* The GPU failed; the outputs are undefined. */
  LAPWING_ERROR_HOST_MEMORY = -1005,   /* Host memory ran out. */
  LAPWING_ERROR_CPU_LIBRARY = -1006,   /* The CPU LAPACK is missing, or cannot take the call. */
  LAPWING_ERROR_SETTING = -1007,       /* A setting has an illegal value. */
  LAPWING_ERROR_INTERNAL = -1008       /* A fault in Lapwing. Please report it. */
};

/* A sentence on the calling thread's latest non-zero status, which names the routine, the argument
 * and the cause. Empty if there has been none; valid until the thread's next call. */
const char* lapwing_last_error(void);
/* For language bindings, whose own checks then report in the same way. */
void lapwing_set_last_error(const char* sentence);

/* The running library's version, such as "0.1.0". */
const char* lapwing_version(void);

/* Settings. Each starts from the environment variable beside it. A setter applies to the whole
 * process, and returns 0 or LAPWING_ERROR_SETTING. A path is empty when unset; null unsets it. */

enum { LAPWING_ROUTE_AUTO, LAPWING_ROUTE_GPU, LAPWING_ROUTE_CPU };
enum { LAPWING_LOG_NONE, LAPWING_LOG_SUMMARY, LAPWING_LOG_CALLS };
enum { LAPWING_EMULATION_AUTO, LAPWING_EMULATION_ON, LAPWING_EMULATION_OFF };
enum { LAPWING_ANY_DEVICE = -1 };

/* LAPWING_ROUTE. With LAPWING_ROUTE_GPU a call fails rather than fall back to the CPU. */
int lapwing_set_route(int route);
int lapwing_get_route(void);

/* LAPWING_DEVICE. A thread's own choice overrides the process's, until it is LAPWING_ANY_DEVICE. */
int lapwing_set_device(int device);
int lapwing_set_thread_device(int device);
int lapwing_get_device(void);

/* LAPWING_MEMORY_LIMIT: a cap on device memory, or 0 for none. */
int lapwing_set_memory_limit(size_t bytes);
size_t lapwing_get_memory_limit(void);

/* LAPWING_THREADS: host threads that copy to and from the GPU, or 0 to let Lapwing choose. */
int lapwing_set_threads(int count);
int lapwing_get_threads(void);

/* LAPWING_REUSE: 1 to cache recent large operands on the GPU, checked before each use; 0 not to. */
int lapwing_set_reuse(int on);
int lapwing_get_reuse(void);

/* LAPWING_EMULATION: where double-precision products run on integer tensor cores. */
int lapwing_set_emulation(int use);
int lapwing_get_emulation(void);

/* LAPWING_CPU_LAPACK: the CPU library, if the process has none. Set it before the first call. */
int lapwing_set_cpu_lapack(const char* path);
const char* lapwing_get_cpu_lapack(void);

/* LAPWING_LOG and LAPWING_LOG_FILE. The log goes to standard error unless a file is named. */
int lapwing_set_log(int level);
int lapwing_get_log(void);
int lapwing_set_log_file(const char* path);
const char* lapwing_get_log_file(void);

/* Taking over a running program */

/* Takes the LAPACK and BLAS calls of every library in the process, loaded now or later, as
 * `lapwing run` does. Whatever Lapwing does not run goes to the library that the caller would have
 * reached. Succeeds with no GPU too. Returns 0 or LAPWING_ERROR_SETTING. */
int lapwing_enable(void);
/* Gives them all back, the drop-in's included, until the next lapwing_enable. Returns 0. */
int lapwing_disable(void);

/* Where calls ran. Illegal and empty calls run nowhere, and are not counted. */

/* How many GPUs are visible; 0 if Lapwing can use none, and lapwing_last_error() then says why. */
int lapwing_device_count(void);
/* The GPU that ran the calling thread's latest call, or -1 if the CPU library did. */
int lapwing_last_device(void);
/* Why the CPU library ran that call; empty if it did not. */
const char* lapwing_last_cpu_reason(void);
/* The process's calls so far to one routine, such as "dgesv", or to all if `routine` is null. */
long long lapwing_gpu_calls(const char* routine);
long long lapwing_cpu_calls(const char* routine);

/* Reports, as JSON. A text is valid until the thread's next call of one of these. JSON is
 * null after a failure, and lapwing_last_error() then says why. */

/* 1 forgets all counts and starts to record every call, however small, with the time in routines
 * that Lapwing does not take. That slows the smallest calls. 0 stops. */
int lapwing_set_recording(int on);
/* What `lapwing run --report-json` writes, for this process's latest recording. */
const char* lapwing_report_json(void);
/* What `lapwing info` prints. Like it, this starts the GPU and times the CPU library. */
const char* lapwing_info_json(void);
/* Null if a GPU may be usable, or else a sentence on why none is. Starts no GPU. */
const char* lapwing_why_no_gpu(void);

/* Memory */

/* Keeps a host array on the GPU, so that calls on it, or on blocks of it, need no upload. The
 * program promises that only LAPACK and BLAS calls change those bytes, until it calls
 * lapwing_changed or lapwing_release with the same address. The host array always holds the current
 * values. Each returns 0, or -i for a range that is null, empty, overlapping or not kept. */
int lapwing_keep(const void* first, size_t bytes);
int lapwing_changed(const void* first);
int lapwing_release(const void* first);

/* Releases the device memory and staging buffers that Lapwing holds between calls. A kept array is
 * uploaded again when it is next needed. */
void lapwing_free_buffers(void);
/* Pinned memory, which the GPU reads and writes without a staging copy; plain memory if there is no
 * GPU. Null if memory ran out. */
void* lapwing_host_alloc(size_t bytes);
void lapwing_host_free(void* memory);

#include "routines.h"

#ifdef __cplusplus
}
#endif

#endif
