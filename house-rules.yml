# To be written
