// Package tests holds llvet's end-to-end tests: scripts for the command, the
// specs' examples, property tests, fuzz targets and benchmarks.
package tests
