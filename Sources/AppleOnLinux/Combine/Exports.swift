// The publishers live one module down, because on Apple's systems a file sees them without
// importing Combine.
@_exported import DarwinFoundation
