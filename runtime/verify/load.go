package verify

import (
	"io"
	"os"
)

// smallestMapped is the size from which mapping a file is cheaper than reading it.
const smallestMapped = 1 << 18

// load returns the content of a file, which is good until release is called.
func load(path string) (data []byte, release func(), err error) {
	file, err := os.Open(path)
	if err != nil {
		return nil, nil, err
	}
	defer file.Close()
	info, err := file.Stat()
	switch {
	case err != nil:
	case info.Size() > MaxSize:
		err = errTooLarge
	case !info.Mode().IsRegular() || info.Size() == 0:
		data, err = readAll(file)
	case info.Size() >= smallestMapped:
		return mapFile(file, int(info.Size()))
	default:
		return readFile(file, int(info.Size()))
	}
	return data, func() {}, err
}

func readFile(file *os.File, size int) (data []byte, release func(), err error) {
	data = make([]byte, size)
	_, err = io.ReadFull(file, data)
	return data, func() {}, err
}
