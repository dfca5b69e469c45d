//! The nets that the bot plays with. Their weights are read straight from the binary, and not copied.

use std::mem::transmute;
use std::sync::OnceLock;

use super::Net;
use super::kernel::Block;
use super::layer::Blocks;
use crate::engine::file::HEADER_BYTES;
use crate::rules::RuleSet;

/// Embeds a net's file. It gives the file's bytes, and the weights after the header as aligned blocks.
macro_rules! include_net {
    ($name:literal) => {{
        const FILE: &[u8] = include_bytes!(concat!("../../../assets/nets/", $name));
        const BYTES: usize = FILE.len() - HEADER_BYTES;
        type Weights = [Block; BYTES / size_of::<Block>()];
        // SAFETY: a block is nothing but floats, and any four bytes are a float.
        #[allow(unsafe_code)]
        static WEIGHTS: Weights =
            unsafe { transmute::<[u8; BYTES], Weights>(*FILE.last_chunk().expect("the file is longer")) };
        (FILE, &WEIGHTS[..])
    }};
}

impl Net {
    /// The net that the bot plays `rules` with.
    pub fn embedded(rules: RuleSet) -> &'static Self {
        static NETS: [OnceLock<Net>; RuleSet::ALL.len()] = [const { OnceLock::new() }; _];
        NETS[rules as usize].get_or_init(|| {
            let (mut file, mut weights) = match rules {
                RuleSet::Pharaohs => include_net!("pharaohs.net"),
                RuleSet::Scarabs => include_net!("scarabs.net"),
                RuleSet::Kendall => include_net!("kendall.net"),
            };
            if cfg!(target_endian = "big") {
                return Self::read(&mut file).expect("a test reads every embedded net");
            }
            Self::of_blocks(rules, |count| {
                Blocks::borrowed(weights.split_off(..count).expect("a test reads every embedded net"))
            })
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_embedded_net_is_what_its_file_reads_as() {
        for &rules in RuleSet::ALL {
            let file =
                std::fs::read(format!("{}/assets/nets/{rules}.net", env!("CARGO_MANIFEST_DIR"))).unwrap();
            assert!(*Net::embedded(rules) == Net::read(&mut &file[..]).unwrap(), "{rules}");
        }
    }
}
