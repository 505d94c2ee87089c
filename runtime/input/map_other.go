//go:build !unix

package input

var mapFile = copyFile

// Close has nothing to do where no file is mapped.
func (File) Close() {}

// Evict has nothing to do where no file is mapped.
func (File) Evict(int) {}
