# The block that stands for repeated nested blocks.

block "dynamic" {
  labels      = ["block type"]
  description = "Makes one nested block of this type for each element of a collection."

  attribute "for_each" {
    required    = true
    description = "The collection to repeat over. Inside `content`, the iterator has the element's `key` and `value`."
  }
  attribute "iterator" {
    role        = opaque
    description = "The name of the iterator, without quotes. By default it is the label of this block."
  }
  attribute "labels" {
    type        = list(string)
    description = "The labels of each block, for a block type that takes any."
  }
  block "content" {
    required    = true
    single      = true
    open        = true
    description = "The body of each block."
  }
}
