/* The value network's inner loops. kernel.py documents them, and gives the same integers. */

#define PY_SSIZE_T_CLEAN
#include <Python.h>
#include <stdint.h>
#include <string.h>

#if PY_BIG_ENDIAN
#error "weights are little-endian"
#endif

#define BLOCK 16
#define SHIFT 2
#define HIGHEST_LEVEL 32767
#define LARGEST_ENTRY 16383

/* Where the loader can choose, a processor with AVX2 gets a copy that uses it. */
#if defined(__x86_64__) && defined(__GLIBC__) && defined(__GNUC__) && !defined(__clang__)
#define VECTORISED __attribute__((target_clones("avx2", "default"), optimize("O3")))
#else
#define VECTORISED
#endif

typedef struct {
    PyObject_HEAD
    PyObject *owner; /* Holds the bytes that the weights below point into. */
    const int16_t *sizes, *table, *second;
    const int32_t *second_bias, *heads;
    Py_ssize_t fields, width, narrow, head_count;
    /* One allocation holds the rest. */
    int32_t *sums, *second_levels, *starts, *changed;
    int16_t *levels;
    uint8_t *seen;
} Layers;

VECTORISED static void forward(Layers *self, const uint8_t *values, Py_ssize_t changes) {
    const Py_ssize_t width = self->width / BLOCK * BLOCK;
    int32_t *__restrict sums = self->sums;
    int16_t *__restrict levels = self->levels;
    for (Py_ssize_t change = 0; change < changes; change++) {
        const int32_t field = self->changed[change];
        const int16_t *__restrict come = self->table + (self->starts[field] + values[field]) * width;
        const int16_t *__restrict gone = self->table + (self->starts[field] + self->seen[field]) * width;
        self->seen[field] = values[field];
        for (Py_ssize_t unit = 0; unit < width; unit++)
            sums[unit] += (int16_t)(come[unit] - gone[unit]);
    }
    for (Py_ssize_t unit = 0; unit < width; unit++) {
        const int32_t level = (sums[unit] > 0 ? sums[unit] : 0) >> SHIFT;
        levels[unit] = (int16_t)(level < HIGHEST_LEVEL ? level : HIGHEST_LEVEL);
    }
    /* Four units at a time share each load of the levels. */
    for (Py_ssize_t unit = 0; unit < self->narrow; unit += 4) {
        const int16_t *__restrict weights = self->second + unit * width;
        int32_t a = 0, b = 0, c = 0, d = 0;
        for (Py_ssize_t at = 0; at < width; at++) {
            a += weights[at] * levels[at];
            b += weights[width + at] * levels[at];
            c += weights[2 * width + at] * levels[at];
            d += weights[3 * width + at] * levels[at];
        }
        const int32_t totals[4] = {a, b, c, d};
        for (int next = 0; next < 4; next++) {
            const int32_t total = totals[next] + self->second_bias[unit + next];
            self->second_levels[unit + next] = total > 0 ? total : 0;
        }
    }
}

static PyObject *head_at(const Layers *self, Py_ssize_t index) {
    if (index < 0 || index >= self->head_count) {
        PyErr_SetString(PyExc_IndexError, "there is no such head");
        return NULL;
    }
    int64_t total = 0;
    for (Py_ssize_t unit = 0; unit < self->narrow; unit++)
        total += (int64_t)self->heads[index * self->narrow + unit] * self->second_levels[unit];
    return PyLong_FromLongLong(total);
}

static PyObject *layers_head(PyObject *self, PyObject *number) {
    const Py_ssize_t index = PyLong_AsSsize_t(number);
    return index == -1 && PyErr_Occurred() ? NULL : head_at((Layers *)self, index);
}

static PyObject *layers_run(PyObject *object, PyObject *position) {
    Layers *self = (Layers *)object;
    Py_buffer buffer;
    if (PyObject_GetBuffer(position, &buffer, PyBUF_SIMPLE) < 0)
        return NULL;
    const uint8_t *values = buffer.buf, *seen = self->seen;
    const Py_ssize_t fields = self->fields;
    int32_t *__restrict changed = self->changed;
    Py_ssize_t changes = 0;
    int fits = buffer.len == fields;
    for (Py_ssize_t field = 0; fits && field < fields; field++) {
        changed[changes] = (int32_t)field;
        changes += values[field] != seen[field];
    }
    for (Py_ssize_t change = 0; change < changes; change++)
        fits &= values[changed[change]] < self->sizes[changed[change]];
    if (fits)
        forward(self, values, changes);
    else
        PyErr_SetString(PyExc_ValueError, "the position does not fit the fields");
    PyBuffer_Release(&buffer);
    return fits ? head_at(self, 0) : NULL;
}

static PyObject *layers_new(PyTypeObject *type, PyObject *arguments, PyObject *Py_UNUSED(named)) {
    PyObject *sizes, *table, *first_bias, *second, *second_bias, *heads;
    if (!PyArg_ParseTuple(arguments, "SSSSSS", &sizes, &table, &first_bias, &second, &second_bias, &heads))
        return NULL;
    Layers *self = (Layers *)type->tp_alloc(type, 0);
    if (self == NULL)
        return NULL;
    self->owner = Py_NewRef(arguments);
    self->sizes = (const int16_t *)PyBytes_AS_STRING(sizes);
    self->table = (const int16_t *)PyBytes_AS_STRING(table);
    self->second = (const int16_t *)PyBytes_AS_STRING(second);
    self->second_bias = (const int32_t *)PyBytes_AS_STRING(second_bias);
    self->heads = (const int32_t *)PyBytes_AS_STRING(heads);
    const Py_ssize_t fields = self->fields = PyBytes_GET_SIZE(sizes) / 2;
    const Py_ssize_t width = self->width = PyBytes_GET_SIZE(first_bias) / 4;
    const Py_ssize_t narrow = self->narrow = PyBytes_GET_SIZE(second_bias) / 4;
    Py_ssize_t rows = 0;
    int fits = width > 0 && narrow > 0 && width % BLOCK == 0 && narrow % BLOCK == 0;
    for (Py_ssize_t field = 0; field < fields; field++) {
        fits &= self->sizes[field] > 0;
        rows += self->sizes[field];
    }
    if (!fits || PyBytes_GET_SIZE(table) != 2 * width * rows
        || PyBytes_GET_SIZE(second) != 2 * width * narrow || PyBytes_GET_SIZE(heads) % (4 * narrow)) {
        Py_DECREF(self);
        PyErr_SetString(PyExc_ValueError, "the layers do not fit together");
        return NULL;
    }
    self->head_count = PyBytes_GET_SIZE(heads) / (4 * narrow);
    self->sums = PyMem_Calloc(4 * (width + narrow + 2 * fields) + 2 * width + fields, 1);
    if (self->sums == NULL) {
        Py_DECREF(self);
        return PyErr_NoMemory();
    }
    self->second_levels = self->sums + width;
    self->levels = (int16_t *)(self->second_levels + narrow);
    self->starts = (int32_t *)(self->levels + width);
    self->changed = self->starts + fields;
    self->seen = (uint8_t *)(self->changed + fields);
    /* It starts as if it had seen the first value of every field. */
    memcpy(self->sums, PyBytes_AS_STRING(first_bias), 4 * width);
    for (Py_ssize_t field = 0, row = 0; field < fields; row += self->sizes[field++]) {
        self->starts[field] = (int32_t)row;
        for (Py_ssize_t unit = 0; unit < width; unit++)
            self->sums[unit] += self->table[row * width + unit];
    }
    return (PyObject *)self;
}

static void layers_free(PyObject *self) {
    PyMem_Free(((Layers *)self)->sums);
    Py_XDECREF(((Layers *)self)->owner);
    Py_TYPE(self)->tp_free(self);
}

static PyMethodDef methods[] = {
    {"run", layers_run, METH_O, "The first head for a position."},
    {"head", layers_head, METH_O, "A head for the position last run."},
    {NULL, NULL, 0, NULL},
};

static PyTypeObject layers_type = {
    PyVarObject_HEAD_INIT(NULL, 0)
    .tp_name = "warcourt.bots.kernel.Layers",
    .tp_basicsize = sizeof(Layers),
    .tp_flags = Py_TPFLAGS_DEFAULT,
    .tp_new = layers_new,
    .tp_dealloc = layers_free,
    .tp_methods = methods,
};

static struct PyModuleDef definition = {PyModuleDef_HEAD_INIT, "warcourt.bots.kernel", NULL, -1};

PyMODINIT_FUNC PyInit_kernel(void) {
    PyObject *module = PyModule_Create(&definition);
    if (module != NULL
        && (PyModule_AddType(module, &layers_type) < 0 || PyModule_AddIntMacro(module, BLOCK) < 0
            || PyModule_AddIntMacro(module, SHIFT) < 0 || PyModule_AddIntMacro(module, HIGHEST_LEVEL) < 0
            || PyModule_AddIntMacro(module, LARGEST_ENTRY) < 0))
        Py_CLEAR(module);
    return module;
}
