package verify

import (
	"io"
	"os"
)

// smallestMapped is the size from which mapping a file is cheaper than reading it.
const smallestMapped = 1 << 18

// input is the content of a file, which is good until close.
type input struct {
	data   []byte
	mapped bool
}

func load(path string) (in input, err error) {
	file, err := os.Open(path)
	if err != nil {
		return in, err
	}
	defer file.Close()
	info, err := file.Stat()
	switch {
	case err != nil:
	case info.Size() > MaxSize:
		err = errTooLarge
	case !info.Mode().IsRegular() || info.Size() == 0:
		in.data, err = readAll(file)
	case info.Size() >= smallestMapped:
		return mapFile(file, int(info.Size()))
	default:
		return readFile(file, int(info.Size()))
	}
	return in, err
}

func readFile(file *os.File, size int) (input, error) {
	data := make([]byte, size)
	_, err := io.ReadFull(file, data)
	return input{data: data}, err
}
