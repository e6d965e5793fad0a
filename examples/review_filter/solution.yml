stdin: [hidden, missed]
