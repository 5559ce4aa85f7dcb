from mtgasp.interpreter import tune_allocator, tune_interpreter

tune_interpreter()
tune_allocator()
